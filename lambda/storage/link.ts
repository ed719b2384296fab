import { GAME_NAMES } from '../dialog/state';
import type { State } from '../dialog/state';
import { digest } from '../games/random';
import type { Writer } from './history';
import { EMPTY_JOURNAL } from './journal';
import type { Journal } from './journal';

export const MODES = [
  // The session has read the store, and saves to it.
  'linked',
  // The store couldn't be read, so the session's state didn't come from it.
  'blind',
  // A developer wrote the attributes, so they are saved only if the store is empty.
  'edited',
  // The record was erased during the session, and the player has changed nothing since.
  'erased',
  // Nothing more is saved in this session.
  'off',
] as const;

/** A digest of the player and of each game that exists, to tell later which have changed. */
export type Digests = Readonly<Partial<Record<string, number>>>;

/** What is needed to save later what the store may not have yet. */
export interface Unsaved {
  readonly journal: Journal;
  /** The digests of the record as the session last saw it. */
  readonly base: Digests;
}

/** What a session knows of the stored record. The session attributes keep it as `link`. */
export interface StoreLink {
  readonly mode: (typeof MODES)[number];
  /** The session's name in the record's `writers`. A session from version 1 may have none yet. */
  readonly session: string;
  /** When the session began, or last learned of an erasure, in milliseconds since 1970. */
  readonly began: number;
  /** How many turns the session has taken, and how many results it has had. */
  readonly turns: number;
  readonly results: number;
  /** These three are copied from the record as last seen. A null revision means none was seen. */
  readonly revision: string | null;
  readonly created: number | null;
  readonly writers: readonly Writer[];
  /** Whether the record held other hunters, whom a write must read first so as to keep them. */
  readonly shared: boolean;
  /** Null when the store is known to have everything. */
  readonly unsaved: Unsaved | null;
  /** Whether the store failed on the last turn. */
  readonly outage: boolean;
  /** Whether the player has been told, since the last good write, that nothing is saved. */
  readonly warned: boolean;
}

export const NOTHING_SEEN: Unsaved = { journal: EMPTY_JOURNAL, base: {} };

export function newLink(mode: StoreLink['mode'], session: string, began: number): StoreLink {
  const unseen = { revision: null, created: null, writers: [], shared: false, unsaved: null };
  return { mode, session, began, turns: 0, results: 0, ...unseen, outage: false, warned: false };
}

/** A digest depends on the order of keys, so the state must have been through its schema. */
export function digestsOf(state: State): Digests {
  const parts = ['player' as const, ...GAME_NAMES].filter((name) => state[name] !== null);
  return Object.fromEntries(parts.map((name) => [name, digest(JSON.stringify(state[name]))]));
}
