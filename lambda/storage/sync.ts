import { withResult } from '../dialog/scores';
import { BLANK_STATE } from '../dialog/state';
import type { State } from '../dialog/state';
import { EMPTY_JOURNAL, journalOf, resultsIn } from './journal';
import { isSameJson } from './json';
import { digestsOf, newLink, NOTHING_SEEN } from './link';
import type { SyncState } from './link';
import { merge } from './merge';
import type { Erasure } from './store';
import type { LastReply } from './history';
import type { Stored, StoredRecord } from './stored';

/** Something about saving that the player must be told. */
export type Notice =
  | 'lost-track'
  | 'cannot-load'
  | 'not-saving'
  | 'leaving-unsaved'
  | 'too-many-waiting'
  | 'damaged'
  | 'repaired'
  | 'newer'
  | 'behind'
  | 'playing-apart'
  | 'back-to-saved'
  | 'erased-elsewhere'
  | 'erase-failed';

export interface Linked {
  readonly state: State;
  readonly link: SyncState;
}

/** Where a session stands once it has seen what is stored. */
export interface Decision extends Linked {
  readonly notices: readonly Notice[];
  /** Why what the player said may no longer apply. */
  readonly change: 'none' | 'moved-on' | 'erased' | 'already-played';
  /** The reply that was given, if this very request made the last write. */
  readonly given?: LastReply;
}

/** Whether the record that the session saw has gone, or the one stored is younger than it. */
export function suspectsErasure(link: SyncState, stored: Stored): boolean {
  if (stored.kind === 'newer' || link.turns === 0) return false;
  if (stored.kind === 'nothing') return true;
  const { created } = stored.history;
  if (created === null) return false;
  return link.revision === null ? created >= link.began : created !== link.created;
}

/** The session as it would be had it just begun. It keeps its name, and its counts run on. */
function takingUp(link: SyncState, { state, history }: StoredRecord): Linked {
  const { revision, created, writers } = history;
  const unsaved = { journal: EMPTY_JOURNAL, base: digestsOf(state) };
  return {
    state,
    link: { ...link, mode: 'linked', revision, created, writers, unsaved, apart: [] },
  };
}

function afterErasure(link: SyncState, stored: Stored, erasure: Erasure | null): Decision {
  const isGone = erasure !== null && erasure.disabled && erasure.at >= link.began;
  const began = Math.max(link.began, (erasure?.at ?? 0) + 1);
  const { session, turns, results } = link;
  const blank = { ...newLink(isGone ? 'off' : 'erased', session, began), turns, results };
  const linked =
    stored.kind === 'record' ? takingUp(blank, stored) : { state: BLANK_STATE, link: blank };
  return { ...linked, notices: ['erased-elsewhere'], change: 'erased' };
}

/** Whether the record holds nothing that the session lacks. */
function isBehindSession(link: SyncState, stored: StoredRecord): boolean {
  const { revision, replaces, writers } = stored.history;
  if (link.mode !== 'linked') return false;
  // Version 1 named a write that it wasn't sure of, and the migration names the session after it.
  const isOwn = writers[0]?.[0] === link.session || revision === link.session;
  const isWiped = link.revision !== null && noticesOf(stored).includes('damaged');
  return revision === link.revision || (isOwn && replaces === link.revision) || isWiped;
}

function noticesOf({ state, faults }: StoredRecord): Notice[] {
  if (faults.length === 0) return [];
  return [isSameJson(state, BLANK_STATE) ? 'damaged' : 'repaired'];
}

/** How many of the session's turns and results the record has. */
function countsIn({ history }: StoredRecord, link: SyncState): { turns: number; results: number } {
  const [, turns = 0, results = 0] = history.writers.find(([name]) => name === link.session) ?? [];
  return { turns, results };
}

function alreadyPlayed(link: SyncState, stored: StoredRecord, request: string): Decision {
  const { last } = stored.history;
  return {
    ...takingUp({ ...link, ...countsIn(stored, link) }, stored),
    notices: noticesOf(stored),
    change: 'already-played',
    given: last?.request === request ? last : undefined,
  };
}

function withRecord({ state, link }: Linked, stored: StoredRecord): Decision {
  const taken = takingUp(link, stored);
  const notices = noticesOf(stored);
  const counted = countsIn(stored, link).results;
  // The journal holds the session's latest results, and the record says how many it has counted.
  const waiting = resultsIn(link.unsaved?.journal ?? EMPTY_JOURNAL);
  const uncounted = waiting.slice(Math.max(0, waiting.length - (link.results - counted)));
  const unsaved = { journal: journalOf(uncounted), base: digestsOf(stored.state) };
  if (isBehindSession(link, stored)) {
    return { state, link: { ...taken.link, unsaved, apart: link.apart }, notices, change: 'none' };
  }

  const { state: merged, apart } = merge(state, stored.state, link);
  const isSamePosition =
    state[state.playing] !== null && isSameJson(merged[state.playing], state[state.playing]);
  const isNewlyApart = apart.includes(state.playing) && !link.apart.includes(state.playing);
  return {
    state: {
      ...merged,
      playing: isSamePosition ? state.playing : merged.playing,
      record: uncounted.reduce(withResult, stored.state.record),
    },
    link: { ...taken.link, unsaved, apart },
    notices: isNewlyApart ? [...notices, 'playing-apart'] : notices,
    change: isSamePosition ? 'none' : 'moved-on',
  };
}

/** `erasure` need be looked up only if `suspectsErasure`. `request` is the request's fingerprint. */
export function decide(
  session: Linked,
  stored: Stored,
  erasure: Erasure | null,
  request: string,
): Decision {
  const { state, link } = session;
  const keep = (changes: Partial<SyncState>, ...notices: Notice[]): Decision => ({
    state,
    link: { ...link, ...changes },
    notices,
    change: 'none',
  });
  if (stored.kind === 'record' && countsIn(stored, link).turns > link.turns) {
    return alreadyPlayed(link, stored, request);
  }
  const isErased = link.revision !== null || (erasure !== null && erasure.at >= link.began);
  if (isErased && suspectsErasure(link, stored)) return afterErasure(link, stored, erasure);
  switch (stored.kind) {
    case 'newer':
      return keep({ mode: 'off', unsaved: null }, 'newer');
    case 'nothing':
      if (link.mode === 'erased') return keep({});
      return keep({ mode: 'linked', unsaved: link.unsaved ?? NOTHING_SEEN });
    case 'record':
      if (link.mode === 'edited') return keep({ mode: 'off', unsaved: null }, 'not-saving');
      return withRecord(session, stored);
  }
}
