import type { Store } from '../../lambda/storage/store';

/** A store's calls for one id. Each is a request of its own, unless it is given a signal. */
export function callsFor(store: Store, id: string) {
  const fresh = () => new AbortController().signal;
  return {
    read: (signal = fresh()) => store.read(id, signal),
    write: (record, signal = fresh()) => store.write(id, record, signal),
    repair: (damaged, record, signal = fresh()) => store.repair(id, damaged, record, signal),
    erase: () => store.erase(id, fresh()),
    noteErasure: (erasure) => store.noteErasure(id, erasure, fresh()),
    lastErasure: () => store.lastErasure(id, fresh()),
  };
}

export type Calls = ReturnType<typeof callsFor>;

export function revision(name: string, replaces: string | null, rest: object = {}) {
  return { version: 2, revision: name, replaces, ...rest };
}
