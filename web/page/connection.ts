import type { Action, Snapshot, Transport } from '../protocol';
import { Refusal } from '../refusal';
import { isSurprise } from './input/surprise';
import { wantedLocale } from './locale';

const POLL_MS = 1500;

export interface ConnectionState {
  readonly snapshot: Snapshot | null;
  /** The revision that this tab last asked for. Another tab's turns are shown but not spoken. */
  readonly answer: string | null;
  /** When the screen last changed in a way that the player couldn't have counted on. */
  readonly changedAt: number;
  readonly busy: boolean;
  readonly gone: boolean;
}

/** `lost` means that no reply came, and the game hasn't been seen to move on. */
export type Outcome = 'played' | 'lost' | Refusal;

export interface Connection {
  act(action: Action): Promise<Outcome>;
  /** Takes up a save that has been changed elsewhere. */
  catchUp(): Promise<void>;
}

export const CONNECTING: ConnectionState = {
  snapshot: null,
  answer: null,
  changedAt: -Infinity,
  busy: false,
  gone: false,
};

/** Calls go one at a time. Polling shows another tab's turns, and a server that has gone. */
export function connect(transport: Transport, show: (status: ConnectionState) => void): Connection {
  let status = CONNECTING;
  let waiting = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function update(changes: Partial<ConnectionState>): void {
    status = { ...status, ...changes };
    show(status);
  }

  function inTurn<Result>(call: () => Promise<Result>): Promise<Result> {
    const result = queue.then(call);
    queue = result;
    return result;
  }

  async function look(seen?: string): Promise<void> {
    try {
      const snapshot = await transport.look(seen, wantedLocale());
      const shown = status.snapshot;
      if (snapshot && shown === null) update({ snapshot, answer: snapshot.revision });
      else if (snapshot && snapshot.revision !== shown?.revision) {
        update({ snapshot, changedAt: performance.now() });
      }
      if (status.gone) update({ gone: false });
    } catch {
      update({ gone: true });
    }
  }

  async function play(seen: string, action: Action): Promise<Outcome> {
    if (status.gone) return 'lost';
    try {
      const snapshot = await transport.play({ seen, action });
      const surprises = status.snapshot === null || isSurprise(status.snapshot, snapshot);
      const changedAt = surprises ? performance.now() : status.changedAt;
      update({ snapshot, answer: snapshot.revision, changedAt, gone: false });
      return 'played';
    } catch (error) {
      // Whatever was pressed after this action counted on it.
      update({ changedAt: performance.now() });
      if (error instanceof DOMException && error.name === 'TimeoutError') update({ gone: true });
      else await look(status.snapshot?.revision);
      if (error instanceof Refusal) return error;
      return status.snapshot?.revision === seen ? 'lost' : 'played';
    }
  }

  function poll(): void {
    void inTurn(() => look(status.snapshot?.revision)).then(() => setTimeout(poll, POLL_MS));
  }
  poll();

  return {
    catchUp: () => inTurn(() => look()),
    async act(action) {
      // An action follows from what is on show, or else from this tab's action before it.
      const seen = waiting++ === 0 ? status.snapshot?.revision : undefined;
      update({ busy: true });
      const outcome = await inTurn(() => play(seen ?? status.answer ?? '', action));
      update({ busy: --waiting > 0 });
      return outcome;
    },
  };
}
