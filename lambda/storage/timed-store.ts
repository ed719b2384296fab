import type { RequestEnvelope } from 'ask-sdk-model';
import * as v from 'valibot';
import type { State } from '../dialog/state';
import { digest } from '../games/random';
import { parseOr } from './schema';
import type { Erasure, Json, Store } from './store';
import { interpret } from './stored';
import type { History } from './history';
import type { Stored, StoredRecord } from './stored';

/** How long one request waits for the store, over all its calls, to reply within 2 seconds. */
export const PATIENCE_MS = 1700;
const MOST_FAULTS_NAMED = 3;

/** One request's dealings with the store. Nothing here throws, or outlasts PATIENCE_MS. */
export interface TimedStore {
  /** A damaged record has been repaired by the time that it is given. */
  read(): Promise<Stored | 'unreachable'>;
  write(state: State, history: History): Promise<'written' | 'conflict' | 'unreachable'>;
  erase(erasure: Erasure): Promise<'erased' | 'unreachable'>;
  lastErasure(): Promise<Erasure | null | 'unreachable'>;
}

const erasureSchema = v.object({ at: v.number(), disabled: v.boolean() });

/** By name, so that a store may be bundled apart with its own copy of the class. */
function isConflict(fault: unknown): boolean {
  return fault instanceof Error && fault.name === 'ConflictError';
}

export function withDeadline(
  store: Store,
  envelope: RequestEnvelope,
  report: (fault: unknown) => void,
): TimedStore {
  /** Only time spent waiting for the store counts, and not the time that a reply takes to make. */
  let left = PATIENCE_MS;

  async function inTime<T>(call: () => Promise<T>): Promise<T> {
    const late = (): Error => new Error(`The store gave no answer within ${PATIENCE_MS} ms`);
    if (left <= 0) throw late();
    const began = Date.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const expiry = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(late()), left);
    });
    try {
      return await Promise.race([call(), expiry]);
    } finally {
      clearTimeout(timer);
      left -= Math.max(1, Date.now() - began);
    }
  }

  function unreachable(fault: unknown): 'unreachable' {
    report(fault);
    return 'unreachable';
  }

  /** The revision stays if it can be read, since a session that holds it has the lost parts. */
  async function repair(found: Json, stored: StoredRecord): Promise<StoredRecord> {
    const revision = stored.history.revision || digest(JSON.stringify(envelope)).toString(36);
    const history = { ...stored.history, revision, last: null };
    const copy = await inTime(() => store.repair(envelope, found, { ...stored.state, ...history }));
    const faults = stored.faults.slice(0, MOST_FAULTS_NAMED).join(', ');
    report(`The save was damaged: ${faults}. A copy is in ${copy}`);
    return { ...stored, history };
  }

  async function read(): Promise<Stored | 'unreachable'> {
    try {
      const found = await inTime(() => store.getAttributes(envelope));
      const stored = interpret(found);
      const isDamaged = stored.kind === 'record' && stored.faults.length > 0;
      return isDamaged ? await repair(found, stored) : stored;
    } catch (fault) {
      // A conflict means that another device got to the damaged record first.
      return isConflict(fault) ? read() : unreachable(fault);
    }
  }

  return {
    read,
    write: (state, history) =>
      inTime(() => store.saveAttributes(envelope, { ...state, ...history })).then(
        () => 'written',
        (fault) => (isConflict(fault) ? 'conflict' : unreachable(fault)),
      ),
    // The note goes first, so that a session which finds the record gone finds the note too.
    erase: (erasure) =>
      inTime(() => store.noteErasure(envelope, erasure))
        .then(() => inTime(() => store.deleteAttributes(envelope)))
        .then(() => 'erased', unreachable),
    lastErasure: () =>
      inTime(() => store.lastErasure(envelope)).then(
        (noted) => parseOr(erasureSchema, noted, null),
        unreachable,
      ),
  };
}
