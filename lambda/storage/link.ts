import * as v from 'valibot';
import { GAME_NAMES } from '../dialog/state';
import type { GameName, State } from '../dialog/state';
import { digest } from '../games/random';
import { countSchema } from './fields';
import { EMPTY_JOURNAL, journalSchema } from './journal';
import type { Journal } from './journal';
import { nameSchema, writersSchema } from './history';
import type { Writer } from './history';

const MODES = [
  'linked',
  // The state didn't come from the store, which couldn't be read.
  'blind',
  // A developer wrote the attributes, so they may only fill an empty store.
  'edited',
  // The record was erased during the session, and the player has changed nothing since.
  'erased',
  'off',
] as const;

/** A digest of each part of a state, to tell later who has changed it. No game has none. */
export type Digests = Readonly<Partial<Record<string, number>>>;

/** What the store may not have yet. */
export interface Unsaved {
  readonly journal: Journal;
  /** Of the record as it was last seen. */
  readonly base: Digests;
}

/** What a session knows of the stored record. */
export interface SyncState {
  readonly mode: (typeof MODES)[number];
  /** Its name in the record's `writers`. Empty until its next turn, if it began in version 1. */
  readonly session: string;
  /** When the session began, or last learned of an erasure, in milliseconds since 1970. */
  readonly began: number;
  /** How many turns it has taken, and how many results it has had. */
  readonly turns: number;
  readonly results: number;
  /** These three are from the record as it was last seen. No revision means that none has been. */
  readonly revision: string | null;
  readonly created: number | null;
  readonly writers: readonly Writer[];
  readonly unsaved: Unsaved | null;
  /** Games that were dealt during an outage, and aren't saved because the record has its own. */
  readonly apart: readonly GameName[];
  /** Whether the player has been told, since the last good write, that nothing is saved. */
  readonly warned: boolean;
}

export const linkSchema: v.GenericSchema<unknown, SyncState> = v.object({
  mode: v.picklist(MODES),
  session: v.pipe(v.string(), v.maxLength(100)),
  began: countSchema,
  turns: countSchema,
  results: countSchema,
  revision: v.nullable(nameSchema),
  created: v.nullable(countSchema),
  writers: writersSchema,
  unsaved: v.nullable(v.object({ journal: journalSchema, base: v.record(v.string(), v.number()) })),
  apart: v.array(v.picklist(GAME_NAMES)),
  warned: v.boolean(),
});

export const NOTHING_SEEN: Unsaved = { journal: EMPTY_JOURNAL, base: {} };

export function newLink(mode: SyncState['mode'], session: string, began: number): SyncState {
  const unseen = { revision: null, created: null, writers: [], unsaved: null, apart: [] };
  return { mode, session, began, turns: 0, results: 0, ...unseen, warned: false };
}

/** For states that a schema has parsed, which puts their keys in one order. */
export function digestsOf(state: State): Digests {
  const parts = ['player' as const, ...GAME_NAMES].filter((name) => state[name] !== null);
  return Object.fromEntries(parts.map((name) => [name, digest(JSON.stringify(state[name]))]));
}
