import { hasOthers, seenBy, withoutUnused } from '../dialog/household';
import type { Others } from '../dialog/household';
import { isSameJson } from '../dialog/json';
import type { Continuity } from '../dialog/respond';
import type { Notice } from '../dialog/saving-messages';
import { withResults } from '../dialog/scores';
import { BLANK_STATE, BLANK_TALK } from '../dialog/state';
import type { State, Talk } from '../dialog/state';
import { digest } from '../games/random';
import type { Connection, StorageRequest } from './connection';
import { holdsProgress } from './games';
import { EMPTY_JOURNAL, journalOf, resultsIn } from './journal';
import { digestsOf, newLink, NOTHING_SEEN } from './link';
import type { StoreLink } from './link';
import { merge, undoAfterMerge } from './merge';
import { isEmpty, parsers } from './parsers';
import type { Erasure } from './store';
import type { Stored, StoredRecord } from './stored';

/** The session's copy of the record during one request, and what the request has found out. */
export interface WorkingCopy {
  readonly state: State;
  /** Null until the record is read, if it holds any. */
  readonly others: Others | null;
  readonly talk: Talk;
  readonly link: StoreLink;
  /** The state in the store, as far as the session knows. */
  readonly stored: State;
  readonly continuity: Continuity;
  readonly notices: readonly Notice[];
  /** Whether the record has this turn already, because the request was delivered before. */
  readonly isDuplicate: boolean;
  /** The SSML that the first delivery got, if the record still has it. */
  readonly earlierSsml: string | null;
}

const NO_SESSION = { state: BLANK_STATE, talk: BLANK_TALK, link: null, condition: 'empty' };

/** The working copy that the session attributes give, before the store is read. */
export function openCopy({ attributes, fingerprint, time }: StorageRequest): WorkingCopy {
  const {
    state,
    talk,
    link: kept,
    condition,
  } = isEmpty(attributes ?? {}) ? NO_SESSION : parsers().salvageSession(attributes);
  const session = kept?.session || digest(fingerprint).toString(36);
  const link = { ...(kept ?? newLink('edited', session, time)), session };
  const others = link.shared ? null : {};
  const copy = {
    state,
    others,
    talk,
    stored: state,
    notices: [],
    isDuplicate: false,
    earlierSsml: null,
  };
  if (condition === 'sound') return { ...copy, link, continuity: 'unbroken' };

  const unsaved = { ...(link.unsaved ?? NOTHING_SEEN), base: {} };
  const blind: StoreLink = link.mode === 'off' ? link : { ...link, mode: 'blind', unsaved };
  return condition === 'empty'
    ? { ...copy, link: blind, continuity: 'new-session' }
    : { ...copy, link: blind, continuity: 'lost', notices: ['lostTrack'] };
}

export function withNotices(copy: WorkingCopy, ...notices: Notice[]): WorkingCopy {
  return { ...copy, notices: [...new Set([...copy.notices, ...notices])] };
}

function withLink(copy: WorkingCopy, changes: Partial<StoreLink>): WorkingCopy {
  return { ...copy, link: { ...copy.link, ...changes } };
}

/** Marks that the position is no longer the one that the player last heard. */
export function replaced(copy: WorkingCopy, ...notices: Notice[]): WorkingCopy {
  const continuity = copy.continuity === 'lost' ? 'lost' : 'replaced';
  return { ...withNotices(copy, ...notices), talk: BLANK_TALK, continuity };
}

/** Takes the record's state in the place of the session's. The session keeps its name and counts. */
function fromRecord(copy: WorkingCopy, { state, others, history }: StoredRecord): WorkingCopy {
  const { revision, created, writers } = history;
  const unsaved = { journal: EMPTY_JOURNAL, base: digestsOf(state) };
  const linked = withLink(copy, {
    mode: 'linked',
    revision,
    created,
    writers,
    shared: hasOthers(others),
    unsaved,
  });
  return { ...linked, state, others, stored: state };
}

/** A session keeps its hunter, whoever has played since. A new one takes up the last. */
function forSession({ state, continuity }: WorkingCopy, stored: StoredRecord): StoredRecord {
  return continuity === 'new-session' ? stored : { ...stored, ...seenBy(stored, state.hunter) };
}

function noticesOfDamage({ state, others, faults }: StoredRecord): Notice[] {
  if (faults.length === 0) return [];
  return [isSameJson(state, BLANK_STATE) && !hasOthers(others) ? 'saveDamaged' : 'saveRepaired'];
}

/** How many of the session's turns and results the record has. */
function countsIn({ history }: StoredRecord, link: StoreLink): { turns: number; results: number } {
  const [, turns = 0, results = 0] = history.writers.find(([name]) => name === link.session) ?? [];
  return { turns, results };
}

function asDuplicate(copy: WorkingCopy, stored: StoredRecord, fingerprint: string): WorkingCopy {
  const { last } = stored.history;
  // The first delivery may have changed the hunter.
  const seen = last?.request === fingerprint ? stored : forSession(copy, stored);
  const counted = withLink(fromRecord(copy, seen), countsIn(stored, copy.link));
  const duplicate = { ...withNotices(counted, ...noticesOfDamage(stored)), isDuplicate: true };
  if (last?.request !== fingerprint) {
    return copy.continuity === 'unbroken' ? replaced(duplicate, 'behind') : replaced(duplicate);
  }
  const talk = parsers().parseTalk({ ...BLANK_TALK, ...last });
  return { ...duplicate, talk, continuity: 'answered-before', earlierSsml: last.ssml };
}

/** Whether there is no record, or only one that was begun after the session's own. */
function mayBeErased(link: StoreLink, stored: Stored): boolean {
  if (stored.kind === 'newer' || link.turns === 0) return false;
  if (stored.kind === 'nothing') return true;
  const { created } = stored.history;
  if (created === null) return false;
  return link.revision === null ? created >= link.began : created !== link.created;
}

/** Forgets all that the session held, and takes up any record that has been begun since. */
function afterErasure(copy: WorkingCopy, stored: Stored, erasure: Erasure | null): WorkingCopy {
  const { session, turns, results, began } = copy.link;
  const mode = erasure?.disabled && erasure.at >= began ? 'off' : 'erased';
  const since = Math.max(began, (erasure?.at ?? 0) + 1);
  const link = { ...newLink(mode, session, since), turns, results };
  const blank = { ...copy, state: BLANK_STATE, others: {}, stored: BLANK_STATE, link };
  return replaced(stored.kind === 'record' ? fromRecord(blank, stored) : blank, 'erasedElsewhere');
}

/** Whether the record holds nothing that the session lacks. */
function hasNothingNew(stored: StoredRecord, link: StoreLink): boolean {
  const { revision, replaces, writers } = stored.history;
  if (link.mode !== 'linked') return false;
  // A session from version 1 is named after the last revision that it tried to write.
  const isOwnWrite = writers[0]?.[0] === link.session || revision === link.session;
  const isWiped = link.revision !== null && noticesOfDamage(stored).includes('saveDamaged');
  return revision === link.revision || (isOwnWrite && replaces === link.revision) || isWiped;
}

function mergedWith(copy: WorkingCopy, stored: StoredRecord): WorkingCopy {
  const { state: ours, link } = copy;
  // The journal holds the session's latest results, and the record says how many it has counted.
  const waiting = resultsIn(link.unsaved?.journal ?? EMPTY_JOURNAL);
  const missing = link.results - countsIn(stored, link).results;
  const uncounted = waiting.slice(Math.max(0, waiting.length - missing));
  const unsaved = { journal: journalOf(uncounted), base: digestsOf(stored.state) };
  const linked = withLink(fromRecord(copy, stored), { unsaved });
  const told = withNotices(linked, ...noticesOfDamage(stored));
  if (hasNothingNew(stored, link)) return { ...told, state: ours };

  const { state, givenUp } = merge(ours, stored.state, link);
  const { playing } = ours;
  const record = withResults(stored.state.record, uncounted);
  const undo = undoAfterMerge(copy.talk.undo, ours, stored.state, state, uncounted);
  const merged = { ...told, talk: { ...told.talk, undo }, state: { ...state, playing, record } };
  if (givenUp.includes(playing)) return replaced(merged, 'backToSaved');
  if (ours[playing] !== null && isSameJson(state[playing], ours[playing])) {
    const isMissed = givenUp.some((name) => holdsProgress(ours, name));
    return isMissed ? withNotices(merged, 'otherSavedGameKept') : merged;
  }
  const movedOn = { ...told, state: { ...state, record } };
  return copy.continuity === 'unbroken' ? replaced(movedOn, 'behind') : movedOn;
}

/** The store may hold a switch that seemed to fail, or was taken back. It must be written over. */
function takenUp(copy: WorkingCopy, stored: StoredRecord): WorkingCopy {
  const { hunter } = stored.state;
  const isOwnWrite = stored.history.writers[0]?.[0] === copy.link.session;
  if (!isOwnWrite || hunter === copy.state.hunter)
    return mergedWith(copy, forSession(copy, stored));
  const merged = mergedWith(copy, forSession(copy, { ...stored, ...withoutUnused(stored) }));
  return { ...merged, stored: { ...merged.stored, hunter } };
}

/** Reads the store, and brings the working copy into line with it. */
export async function refresh(
  connection: Connection,
  copy: WorkingCopy,
  { fingerprint }: StorageRequest,
): Promise<WorkingCopy | 'unreachable'> {
  const { link } = copy;
  const stored = await connection.read();
  if (stored === 'unreachable') return stored;
  if (stored.kind === 'record' && countsIn(stored, link).turns > link.turns) {
    return asDuplicate(copy, stored, fingerprint);
  }
  if (mayBeErased(link, stored)) {
    const erasure = await connection.lastErasure();
    if (erasure === 'unreachable') return erasure;
    // A session that never saw a record has only the note to go by.
    const isErased = link.revision !== null || (erasure !== null && erasure.at >= link.began);
    if (isErased) return afterErasure(copy, stored, erasure);
  }
  const off = withLink(copy, { mode: 'off', unsaved: null });
  switch (stored.kind) {
    case 'newer':
      return withNotices(off, 'savedByNewer');
    case 'nothing': {
      const empty = { ...copy, others: {}, stored: BLANK_STATE };
      if (link.mode === 'erased') return empty;
      return withLink(empty, { mode: 'linked', unsaved: link.unsaved ?? NOTHING_SEEN });
    }
    case 'record':
      return link.mode === 'edited' ? withNotices(off, 'notSaving') : takenUp(copy, stored);
  }
}
