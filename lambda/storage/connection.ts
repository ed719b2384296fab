import { seenBy } from '../dialog/household';
import type { Household } from '../dialog/household';
import type { History } from './history';
import { isEmpty, parsers } from './parsers';
import type { Erasure, Revisioned, Store } from './store';
import type { Stored } from './stored';

/**
 * How long one request waits for the store, over all its calls. Five calls of a second each fit,
 * and a cold start and the time-zone look-up fit in the rest of the eight seconds that Alexa allows.
 */
export const DEADLINE_MS = 5500;
/** After a turn on which the store failed, one call this slow ends the wait, so play stays brisk. */
export const SLOWEST_CALL_IN_OUTAGE_MS = 1700;
const MOST_FAULTS_NAMED = 3;

/** What storage needs to know of a request. */
export interface StorageRequest {
  /** With no store, a game lasts as long as its Alexa session. */
  readonly store: Store | undefined;
  /** The key of the player's record. */
  readonly id: string | undefined;
  /** The session attributes, unchecked. */
  readonly attributes: unknown;
  /** The same for every delivery of one request. */
  readonly fingerprint: string;
  /** By the skill's own clock, in milliseconds since 1970. */
  readonly time: number;
  readonly report: (fault: unknown) => void;
}

/** One request's calls for one player's record. They report faults, and never throw. */
export interface Connection {
  /** Repairs a damaged record before giving it. */
  read(): Promise<Stored | 'unreachable'>;
  write(household: Household, history: History): Promise<'written' | 'conflict' | 'unreachable'>;
  erase(erasure: Erasure): Promise<'erased' | 'unreachable'>;
  lastErasure(): Promise<Erasure | null | 'unreachable'>;
}

/** By name, since a store may be bundled with its own copy of the class. */
function isConflict(fault: unknown): boolean {
  return fault instanceof Error && fault.name === 'ConflictError';
}

/** Fox's games and record are at the top, and each other hunter's are under that hunter's name. */
function recordOf(household: Household, history: History): Revisioned {
  const { state, others } = seenBy(household, 'fox');
  const hunters = { ...others, hunter: household.state.hunter };
  return { ...state, ...hunters, ...history };
}

export function connect(
  store: Store,
  { id, fingerprint, report }: StorageRequest,
  isInOutage = false,
): Connection {
  const controller = new AbortController();
  const { signal } = controller;
  let left = DEADLINE_MS;

  async function call<Value>(send: (id: string) => Promise<Value>): Promise<Value> {
    const late = (): Error => new Error('The store did not answer in time.');
    if (!id) throw new Error('The request has no user id to keep a game under.');
    if (signal.aborted || left <= 0) throw late();
    const wait = isInOutage ? Math.min(left, SLOWEST_CALL_IN_OUTAGE_MS) : left;
    const began = Date.now();
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      return await new Promise((resolve, reject) => {
        timer = setTimeout(() => {
          reject(late());
          controller.abort();
        }, wait);
        send(id).then(resolve, reject);
      });
    } finally {
      clearTimeout(timer);
      left -= Math.max(1, Date.now() - began);
    }
  }

  function unreachable(fault: unknown): 'unreachable' {
    report(fault);
    return 'unreachable';
  }

  async function read(): Promise<Stored | 'unreachable'> {
    try {
      const found = await call((id) => store.read(id, signal));
      if (isEmpty(found)) return { kind: 'nothing' };
      const stored = parsers().interpret(found);
      if (stored.kind !== 'record' || stored.faults.length === 0) return stored;
      // The revision is kept if it can be read, so an open session can write the lost parts back.
      const revision = stored.history.revision || `repaired-${fingerprint}`;
      const history = { ...stored.history, revision, last: null };
      const record = recordOf(stored, history);
      const copy = await call((id) => store.repair(id, found, record, signal));
      const faults = stored.faults.slice(0, MOST_FAULTS_NAMED).join(', ');
      report(`The save was damaged: ${faults}. A copy is in ${copy}`);
      return { ...stored, history };
    } catch (fault) {
      // A conflict means that another device repaired the record first.
      return isConflict(fault) ? read() : unreachable(fault);
    }
  }

  async function erase(erasure: Erasure): Promise<'erased' | 'unreachable'> {
    const note = (): Promise<unknown> =>
      call((id) => store.noteErasure(id, erasure, signal)).catch(unreachable);
    // The note goes first, so that a session which finds the record gone finds the note too.
    let noted = await note();
    await call((id) => store.erase(id, signal));
    // A store that was too full for the note may have room for it now.
    if (noted === 'unreachable') noted = await note();
    // Only the note stops an open session from saving again after the skill is disabled.
    return noted === 'unreachable' && erasure.disabled ? noted : 'erased';
  }

  return {
    read,
    write: (household, history) =>
      call((id) => store.write(id, recordOf(household, history), signal)).then(
        () => 'written',
        (fault) => (isConflict(fault) ? 'conflict' : unreachable(fault)),
      ),
    erase: (erasure) => erase(erasure).catch(unreachable),
    lastErasure: () =>
      call((id) => store.lastErasure(id, signal)).then(
        (noted) => parsers().parseErasure(noted),
        unreachable,
      ),
  };
}
