import * as v from 'valibot';
import { seenBy } from '../dialog/household';
import type { Household } from '../dialog/household';
import { isObject } from '../dialog/json';
import { FORMAT_VERSION, GAME_NAMES } from '../dialog/state';
import { erasureSchema, historySchema } from './bookkeeping-schemas';
import type { History } from './history';
import { isFromNewerVersion, migrate } from './migrate';
import { parseOr, parseOthers, parseState } from './schema';
import type { Erasure, Json } from './store';

/** Its `state` is that of the hunter who played last. */
export interface StoredRecord extends Household {
  readonly kind: 'record';
  readonly history: History;
  /** What was wrong with it, and where. `state` has blanks in those places. */
  readonly faults: readonly string[];
}

export type Stored = StoredRecord | { readonly kind: 'nothing' } | { readonly kind: 'newer' };

/**
 * Some fields may be absent, so a misspelt name would lose one in silence. This finds what looks
 * like one of `names`, by the field `mark` inside it, under another name while one of them is absent.
 */
function misspeltIn(parent: unknown, names: readonly string[], mark: string): string[] {
  if (!isObject(parent)) return [];
  const absent = names.filter((name) => !(name in parent));
  const stray = Object.entries(parent).find(
    ([name, value]) => !names.includes(name) && isObject(value) && mark in value,
  );
  if (absent.length === 0 || !stray) return [];
  return [`${JSON.stringify(stray[0].slice(0, 40))} should be ${absent.join(' or ')}`];
}

/** Parses what a store's `read` gives, of any version. */
export function interpret(found: Json): Stored {
  if (Object.keys(found).length === 0) return { kind: 'nothing' };
  if (isFromNewerVersion(found)) return { kind: 'newer' };
  const record = migrate(found);
  const { state, faults: inState } = parseState(record);
  const { others, faults: inOthers } = parseOthers({ ...record, fox: null });
  const history = v.parse(historySchema, record);
  const places = [
    ...(record.version === FORMAT_VERSION ? [] : ['version']),
    ...(history.revision === '' ? ['revision'] : []),
    ...inState,
    ...inOthers,
  ];
  const faults =
    typeof record.unreadable === 'string'
      ? [record.unreadable]
      : [
          ...misspeltIn(record, GAME_NAMES, 'known'),
          ...misspeltIn(record.record, ['expedition'], 'stars'),
          ...places.map((place) => `${place} is missing or wrong`),
        ];
  const household = seenBy({ state: { ...state, hunter: 'fox' }, others }, state.hunter);
  return { kind: 'record', ...household, history, faults };
}

export const parseErasure = (noted: unknown): Erasure | null => parseOr(erasureSchema, noted, null);
