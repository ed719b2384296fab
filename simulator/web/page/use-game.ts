import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Action, Play, Snapshot } from '../protocol';

const POLL_MS = 1500;
/** A server that has been suspended still takes calls, and never answers. */
const PATIENCE_MS = 15_000;
const STALE = 409;

interface Status {
  readonly snapshot: Snapshot | null;
  /** The last snapshot that this tab asked for. Another tab's turns are shown but not spoken. */
  readonly answer: Snapshot | null;
  readonly busy: boolean;
  readonly gone: boolean;
  /** Why the server refused the last action. */
  readonly refusal: string | null;
}

/** Chooses what to play next from the last reply, or null to stop there. */
type Sequel = (snapshot: Snapshot) => Action | null;

/** Plays an action and its sequels with nothing in between. Null if one of them wasn't played. */
export type Act = (action: Action, ...sequels: Sequel[]) => Promise<Snapshot | null>;

const AT_FIRST: Status = { snapshot: null, answer: null, busy: false, gone: false, refusal: null };

/** Calls go one at a time, so each action is sent with the revision that the last one brought. */
function connect(show: (status: Status) => void): { act: Act; refresh: () => Promise<unknown> } {
  let status = AT_FIRST;
  let waiting = 0;
  let queue: Promise<unknown> = Promise.resolve();

  function update(changes: Partial<Status>): void {
    status = { ...status, ...changes };
    show(status);
  }

  function inTurn<Result>(call: () => Promise<Result>): Promise<Result | null> {
    const result = queue.then(call).catch(() => {
      update({ gone: true });
      return null;
    });
    queue = result;
    return result;
  }

  async function look(): Promise<void> {
    const response = await fetch(`/api/game?seen=${status.snapshot?.revision ?? ''}`, {
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) return update({ gone: false, refusal: await response.text() });
    const snapshot = (await response.json()) as Snapshot | null;
    if (snapshot) update({ gone: false, snapshot, answer: status.answer ?? snapshot });
    else if (status.gone) update({ gone: false });
  }

  async function post(action: Action): Promise<Snapshot | null> {
    const body: Play = { seen: status.snapshot?.revision ?? '', action };
    const response = await fetch('/api/game', {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (!response.ok) {
      update({ gone: false, refusal: await response.text() });
      if (response.status === STALE) await look();
      return null;
    }
    const snapshot = (await response.json()) as Snapshot;
    update({ gone: false, refusal: null, snapshot, answer: snapshot });
    return snapshot;
  }

  async function play(action: Action, [sequel, ...rest]: Sequel[]): Promise<Snapshot | null> {
    const snapshot = await post(action);
    const next = snapshot && sequel?.(snapshot);
    return next ? play(next, rest) : snapshot;
  }

  return {
    refresh: () => inTurn(look),
    async act(action, ...sequels) {
      waiting++;
      update({ busy: true });
      const snapshot = await inTurn(() => play(action, sequels));
      update({ busy: --waiting > 0 });
      return snapshot;
    },
  };
}

/** The game as the server has it. Polling shows another tab's turns, and a server that has gone. */
export function useGame(): Status & { readonly act: Act } {
  const [status, setStatus] = useState(AT_FIRST);
  const { act, refresh } = useMemo(() => connect(setStatus), []);
  useEffect(() => {
    let timer = 0;
    const poll = (): void => void refresh().then(() => (timer = setTimeout(poll, POLL_MS)));
    poll();
    return () => clearTimeout(timer);
  }, [refresh]);
  return { ...status, act };
}
