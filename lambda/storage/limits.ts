import { isObject } from '../dialog/json';
import type { Json } from './store';

/** The most that a DynamoDB item holds. The largest record that the skill writes is under a twentieth of it. */
export const MOST_BYTES = 400_000;
/** For each part of a record, such as one game. */
export const MOST_VALUES = 10_000;
export const MOST_DEPTH = 24;

/** Names the first limit that the part passes, without looking at the rest of it. */
function excessIn(part: unknown): string | null {
  let count = 0;
  const visit = (value: unknown, depth: number): string | null => {
    if (++count > MOST_VALUES) return `holds more than ${MOST_VALUES} values`;
    if (typeof value !== 'object' || value === null) return null;
    if (depth > MOST_DEPTH) return `is nested more than ${MOST_DEPTH} deep`;
    for (const inner of Array.isArray(value) ? (value as unknown[]) : Object.values(value)) {
      const excess = visit(inner, depth + 1);
      if (excess !== null) return excess;
    }
    return null;
  };
  return visit(part, 1);
}

/** Stands in for a part that couldn't be read. No schema takes it. */
export const UNREADABLE = '(unreadable)';

/** Replaces each part that is too large or too deep, so that later code can walk all that is left. */
export function withinLimits(record: Json): Json {
  let kept = record;
  for (const [name, part] of Object.entries(record)) {
    const excess = excessIn(part);
    if (excess === null) continue;
    if (kept === record) kept = { unreadable: `${name.slice(0, 40)} ${excess}`, ...record };
    kept[name] = UNREADABLE;
  }
  return kept;
}

/** What a store's `read` gives for this value. `place` is such as "the file". */
export function asRecord(value: unknown, place: string): Json {
  const isRecord = isObject(value) && Object.keys(value).length > 0;
  return isRecord ? withinLimits(value) : { unreadable: `${place} holds no record` };
}
