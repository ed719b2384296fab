import type { Json } from './store';

/** As in a DynamoDB item. The largest record that the skill writes is under a twentieth of it. */
export const MOST_BYTES = 400_000;
/** For each part of a record, such as one game. */
export const MOST_VALUES = 10_000;
export const MOST_DEPTH = 24;

/** It stops at the first limit that is passed, so a huge part costs no more than a large one. */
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

/** The record without its oversized parts, so that nothing later need fear their size or depth. */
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
