import { isSameJson } from '../dialog/json';
import { asRecord } from './limits';
import { ConflictError, follows } from './store';
import type { Erasure, Json, Store } from './store';

/** Each id's record as JSON text, followed by its damaged copies, oldest first. */
export type Texts = Map<string, readonly string[]>;

/** A store for tests, which can look into `texts` and change it. */
export function createMemoryStore(texts: Texts = new Map()): Store {
  const erasures = new Map<string, Erasure>();
  const later = <Value>(work: () => Value): Promise<Value> => Promise.resolve().then(work);

  function recordOf(id: string): Json {
    const [text] = texts.get(id) ?? [];
    return text === undefined ? {} : asRecord(JSON.parse(text), 'the store');
  }

  return {
    read: (id) => later(() => recordOf(id)),
    write: (id, record) =>
      later(() => {
        if (!follows(record, recordOf(id))) throw new ConflictError();
        const [, ...copies] = texts.get(id) ?? [];
        texts.set(id, [JSON.stringify(record), ...copies]);
      }),
    repair: (id, damaged, record) =>
      later(() => {
        const [text, ...copies] = texts.get(id) ?? [];
        if (text === undefined || !isSameJson(recordOf(id), damaged)) throw new ConflictError();
        texts.set(id, [JSON.stringify(record), ...copies, text]);
        return `memory, as damaged-${copies.length + 1}`;
      }),
    erase: (id) => later(() => void texts.delete(id)),
    noteErasure: (id, erasure) => later(() => void erasures.set(id, erasure)),
    lastErasure: (id) => later(() => erasures.get(id) ?? null),
  };
}
