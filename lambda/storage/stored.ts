import * as v from 'valibot';
import { FORMAT_VERSION } from '../dialog/state';
import type { State } from '../dialog/state';
import { historySchema } from './history';
import type { History } from './history';
import { isFromNewerVersion, migrate } from './migrate';
import { parseState } from './schema';
import type { Json } from './store';

export interface StoredRecord {
  readonly kind: 'record';
  readonly state: State;
  readonly history: History;
  /** What was wrong with it, and where. `state` has blanks in those places. */
  readonly faults: readonly string[];
}

export type Stored = StoredRecord | { readonly kind: 'nothing' } | { readonly kind: 'newer' };

/** Makes sense of what a store gives, of any version. */
export function interpret(found: Json): Stored {
  if (Object.keys(found).length === 0) return { kind: 'nothing' };
  if (isFromNewerVersion(found)) return { kind: 'newer' };
  const record = migrate(found);
  const { state, faults: inState } = parseState(record);
  const history = v.parse(historySchema, record);
  const places = [
    ...(record.version === FORMAT_VERSION ? [] : ['version']),
    ...(history.revision === '' ? ['revision'] : []),
    ...inState,
  ];
  const faults =
    typeof record.unreadable === 'string'
      ? [record.unreadable]
      : places.map((place) => `${place} is missing or wrong`);
  return { kind: 'record', state, history, faults };
}
