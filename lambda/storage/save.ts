import type { Result } from '../dialog/scores';
import { BLANK_STATE } from '../dialog/state';
import type { State } from '../dialog/state';
import { digest } from '../games/random';
import { appended, EMPTY_JOURNAL } from './journal';
import { isSameJson } from './json';
import { digestsOf } from './link';
import type { SyncState } from './link';
import { withGames } from './merge';
import { MOST_WRITERS } from './history';
import type { LastReply, Writer } from './history';
import { decide, suspectsErasure } from './sync';
import type { Decision, Linked, Notice } from './sync';
import type { TimedStore } from './timed-store';

/** How often a request may start again because another device has saved first. */
export const MOST_ATTEMPTS = 4;

export interface Delivery {
  /** The same for every delivery of one request. */
  readonly fingerprint: string;
  /** By the skill's own clock, in milliseconds since 1970. */
  readonly time: number;
}

export interface Refreshed extends Decision {
  /** What the store has just given, or null if it has no record. */
  readonly stored: State | null;
}

/** Reads the store, and brings the session into line with it. */
export async function refresh(
  store: TimedStore,
  session: Linked,
  { fingerprint }: Delivery,
): Promise<Refreshed | 'unreachable'> {
  const stored = await store.read();
  if (stored === 'unreachable') return stored;
  const erasure = suspectsErasure(session.link, stored) ? await store.lastErasure() : null;
  if (erasure === 'unreachable') return erasure;
  const decision = decide(session, stored, erasure, fingerprint);
  return { ...decision, stored: stored.kind === 'record' ? stored.state : null };
}

/** What a turn did. */
export interface Change {
  readonly state: State;
  readonly results: readonly Result[];
  readonly reply: Omit<LastReply, 'request'> | null;
}

/** Gives the link to go on with. `stored` is the record's state, as far as the session knows. */
export async function save(
  store: TimedStore,
  { link, stored }: { readonly link: SyncState; readonly stored: State | null },
  change: Change,
  { fingerprint, time }: Delivery,
): Promise<SyncState | 'conflict' | 'unreachable'> {
  const { session, apart } = link;
  const [turns, results] = [link.turns + 1, link.results + change.results.length];
  const saved = { ...link, mode: 'linked', turns, results, unsaved: null, warned: false } as const;
  const state = stored ? withGames(change.state, stored, apart) : change.state;
  if (isSameJson(state, stored ?? BLANK_STATE)) return saved;

  const writer: Writer = [session, turns, results];
  const others = link.writers.filter(([other]) => other !== session);
  const seen = {
    revision: `${session}-${digest(`${fingerprint} ${link.revision}`).toString(36)}`,
    created: link.revision === null ? time : link.created,
    writers: [writer, ...others].slice(0, MOST_WRITERS),
  };
  // A reply about a game that is played apart would make no sense beside the stored one.
  const last =
    change.reply && apart.length === 0 ? { request: fingerprint, ...change.reply } : null;
  const outcome = await store.write(state, { ...seen, replaces: link.revision, last });
  return outcome === 'written' ? { ...saved, ...seen } : outcome;
}

/** The link after a turn that the store may not have, and what to say of that. */
export function postpone(
  { state, link }: Linked,
  change: Omit<Change, 'reply'>,
  isLeaving: boolean,
): { link: SyncState; notices: Notice[] } {
  const turns = link.turns + 1;
  if (link.mode === 'off' || (link.unsaved === null && isSameJson(state, change.state))) {
    return { link: { ...link, turns }, notices: [] };
  }
  const { journal, base } = link.unsaved ?? { journal: EMPTY_JOURNAL, base: digestsOf(state) };
  const longer = appended(journal, change.results);
  const results = link.results + (longer ? change.results.length : 0);
  const mode = link.mode === 'erased' ? 'linked' : link.mode;
  const unsaved = { journal: longer ?? journal, base };
  const notice = noticeOfOutage(link, isLeaving, longer === null);
  return {
    link: { ...link, mode, turns, results, unsaved, warned: true },
    notices: notice ? [notice] : [],
  };
}

function noticeOfOutage(link: SyncState, isLeaving: boolean, isFull: boolean): Notice | null {
  if (isLeaving) return link.turns === 0 ? null : 'leaving-unsaved';
  if (isFull) return 'too-many-waiting';
  if (link.warned) return null;
  return link.mode === 'blind' ? 'cannot-load' : 'not-saving';
}

/** A last try at what is unsaved, when the session ends in silence. */
export async function flush(store: TimedStore, session: Linked, delivery: Delivery): Promise<void> {
  if (session.link.unsaved === null) return;
  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const from = await refresh(store, session, delivery);
    if (from === 'unreachable' || from.link.mode !== 'linked') return;
    const change = { state: from.state, results: [], reply: null };
    if ((await save(store, from, change, delivery)) !== 'conflict') return;
  }
}
