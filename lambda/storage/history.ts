import type { Revisioned } from './store';

export const MOST_WRITERS = 16;

/** A session that wrote to the record, with its counts of turns and results at its last write. */
export type Writer = readonly [session: string, turn: number, results: number];

/** Enough to give the reply again, if the request that made a write is delivered again. */
export interface LastReply {
  readonly request: string;
  /** So that a retried write can't take another delivery's for its own, and count a result again. */
  readonly time?: number;
  readonly ssml: string;
  /** These are as in the session's talk, and are checked only if they are needed. */
  readonly offer: unknown;
  readonly undo: unknown;
}

/** The fields that a record has beside the state, to tell who has written what. */
export interface History extends Omit<Revisioned, 'version'> {
  /** When the first record since any erasure was written, or null if that isn't known. */
  readonly created: number | null;
  /** The latest first. */
  readonly writers: readonly Writer[];
  readonly last: LastReply | null;
}
