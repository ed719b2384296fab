import { isDeepStrictEqual } from 'node:util';
import { BLANK_STATE, BLANK_TALK } from '../dialog/state';
import type { State } from '../dialog/state';
import type { Session } from './session';
import { decide, linkedTo, NOT_SAVING, UNLINKED } from './sync';
import type { Notice, SyncState } from './sync';
import type { Stored, TimedStore } from './timed-store';

const MOST_WRITES = 3;

/** A session to play a turn from, and what to say about how it was come by. */
export interface Loaded extends Session {
  readonly notices: readonly Notice[];
}

export function sessionFrom(stored: Stored): Loaded {
  const blank = { state: BLANK_STATE, talk: BLANK_TALK };
  switch (stored.kind) {
    case 'record':
      return { ...blank, state: stored.state, link: linkedTo(stored.revision), notices: [] };
    case 'nothing':
      return { ...blank, link: linkedTo(null), notices: [] };
    case 'set-aside':
      return { ...blank, link: linkedTo(null), notices: ['damaged'] };
    case 'newer':
      return { ...blank, link: NOT_SAVING, notices: ['newer'] };
    case 'unreachable':
      return { ...blank, link: { ...UNLINKED, warned: true }, notices: ['cannot-load'] };
  }
}

export interface Change {
  readonly from: Session;
  readonly to: State;
  readonly fingerprint: string;
  readonly isTouch: boolean;
}

/** The turn stands, saved or not, or else it is dropped for the game in the store. */
export type Saved =
  { readonly link: SyncState; readonly notices: readonly Notice[] } | { readonly instead: Loaded };

export async function save(store: TimedStore, change: Change): Promise<Saved> {
  const { from, to, fingerprint, isTouch } = change;
  let { link } = from;
  const unchanged = link.pending === null && isDeepStrictEqual(from.state, to);
  if (link.mode === 'off' || unchanged) return { link, notices: [] };

  const notices: Notice[] = [];
  for (let writes = 1; ; writes++) {
    // Retries keep one name, so that whichever of them landed is known for this session's own.
    const revision = link.pending ?? fingerprint;
    const outcome = await store.write(to, revision, link.revision);
    if (outcome === 'written') return { link: linkedTo(revision), notices };

    const givesUp = outcome === 'unreachable' || writes === MOST_WRITES;
    const stored: Stored = givesUp ? { kind: 'unreachable' } : await store.read();
    const isSame = stored.kind === 'record' && isDeepStrictEqual(stored.state, to);
    const decision = decide({ link, stored, fingerprint, isTouch, isSame });
    if (decision.notice) notices.push(decision.notice);
    switch (decision.kind) {
      case 'keep':
        return { link: decision.link, notices };
      case 'take-stored':
        return { instead: { ...sessionFrom(stored), notices } };
      case 'overwrite':
        link = { ...linkedTo(decision.revision), warned: link.warned };
    }
  }
}

/** A last try at a write that had failed, when the session ends in silence. */
export async function flush(store: TimedStore, { state, link }: Session): Promise<void> {
  const { pending, revision } = link;
  if (pending === null) return;
  // On a conflict, an earlier try may have landed after all, and is this session's to replace.
  if ((await store.write(state, pending, revision)) === 'conflict') {
    await store.write(state, `${pending}-end`, pending);
  }
}
