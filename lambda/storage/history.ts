import * as v from 'valibot';
import { countSchema } from './fields';
import type { Revisioned } from './store';

export const MOST_WRITERS = 16;
const LONGEST_SPEECH = 8000;

/** A session that wrote to the record, with its counts of turns and results at its last write. */
export type Writer = readonly [session: string, turn: number, results: number];

/** Enough to give the reply again, if the request that made a write is delivered again. */
export interface LastReply {
  readonly request: string;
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

export const nameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
export const writersSchema = v.pipe(
  v.array(v.tuple([nameSchema, countSchema, countSchema])),
  v.maxLength(MOST_WRITERS),
);

const lastReplySchema = v.object({
  request: nameSchema,
  ssml: v.pipe(v.string(), v.maxLength(LONGEST_SPEECH)),
  offer: v.optional(v.unknown(), null),
  undo: v.optional(v.unknown(), null),
});

export const historySchema = v.object({
  revision: v.fallback(nameSchema, ''),
  replaces: v.fallback(v.nullable(nameSchema), null),
  created: v.fallback(v.nullable(countSchema), null),
  writers: v.fallback(writersSchema, []),
  last: v.fallback(v.nullable(lastReplySchema), null),
});
