import type { Stored } from './timed-store';

/** What a session knows of the stored record. */
export interface SyncState {
  /** The revision that this session's game follows on from. */
  readonly revision: string | null;
  /** The revision of a write that failed or ran out of time, and so may or may not have landed. */
  readonly pending: string | null;
  /** `blind`: the game didn't come from the store, so it may only fill an empty one. */
  readonly mode: 'linked' | 'blind' | 'off';
  /** Whether the player has been told, since the last good write, that nothing is saved. */
  readonly warned: boolean;
}

export const UNLINKED: SyncState = { revision: null, pending: null, mode: 'blind', warned: false };

export const NOT_SAVING: SyncState = { ...UNLINKED, mode: 'off', warned: true };

export function linkedTo(revision: string | null): SyncState {
  return { revision, pending: null, mode: 'linked', warned: false };
}

/** Something about saving that the player must be told. */
export type Notice =
  | 'lost-track'
  | 'cannot-load'
  | 'not-saving'
  | 'damaged'
  | 'newer'
  | 'behind'
  | 'erased-elsewhere'
  | 'erase-failed';

/** A write that was refused, because the store didn't hold what the session last saw. */
export interface Conflict {
  readonly link: SyncState;
  readonly stored: Stored;
  /** The revision that this request writes, however often it is delivered. */
  readonly fingerprint: string;
  readonly isTouch: boolean;
  /** Whether the store already holds the very state that was to be written. */
  readonly isSame: boolean;
}

export type Decision = { readonly notice?: Notice } &
  /** Write again, over this revision. */
  (
    | { readonly kind: 'overwrite'; readonly revision: string | null }
    /** Keep this turn's reply, and write nothing more. */
    | { readonly kind: 'keep'; readonly link: SyncState }
    /** Drop this turn, and go on from what is stored. */
    | { readonly kind: 'take-stored' }
  );

/** The player is told once in each outage. */
function unsaved(link: SyncState): Decision {
  const told = { kind: 'keep', link: { ...link, warned: true } } as const;
  return link.warned ? told : { ...told, notice: 'not-saving' };
}

export function decide({ link, stored, fingerprint, isTouch, isSame }: Conflict): Decision {
  switch (stored.kind) {
    case 'unreachable':
      return unsaved({ ...link, pending: link.pending ?? fingerprint });
    case 'newer':
      return { kind: 'keep', link: NOT_SAVING, notice: 'newer' };
    case 'set-aside':
      return { kind: 'overwrite', revision: null, notice: 'damaged' };
    case 'nothing':
      if (link.revision === null) return { kind: 'overwrite', revision: null };
      return { kind: 'take-stored', notice: 'erased-elsewhere' };
    case 'record': {
      const { revision } = stored;
      if (revision === link.pending) return { kind: 'overwrite', revision };
      if (revision === fingerprint || (isTouch && link.mode !== 'blind')) {
        // A request delivered twice, or a doubled touch. Only a new deal's seed could differ.
        if (isSame) return { kind: 'keep', link: linkedTo(revision) };
        if (!isTouch) return { kind: 'take-stored' };
      }
      if (link.mode === 'blind') return unsaved({ ...NOT_SAVING, warned: link.warned });
      return { kind: 'take-stored', notice: 'behind' };
    }
  }
}
