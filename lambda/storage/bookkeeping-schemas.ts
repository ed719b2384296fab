import * as v from 'valibot';
import { countSchema } from './fields';
import { resultSchema } from './games/results';
import { MOST_WRITERS } from './history';
import type { Journal } from './journal';
import { MODES } from './link';
import type { StoreLink } from './link';

// The schemas of what storage keeps for itself, beside the player's state.

const LONGEST_SPEECH = 8000;

const nameSchema = v.pipe(v.string(), v.nonEmpty(), v.maxLength(100));
const writersSchema = v.pipe(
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

const journalSchema: v.GenericSchema<unknown, Journal> = v.object({
  distinct: v.array(resultSchema),
  order: v.array(countSchema),
});

export const linkSchema: v.GenericSchema<unknown, StoreLink> = v.object({
  mode: v.picklist(MODES),
  session: v.pipe(v.string(), v.maxLength(100)),
  began: countSchema,
  turns: countSchema,
  results: countSchema,
  revision: v.nullable(nameSchema),
  created: v.nullable(countSchema),
  writers: writersSchema,
  shared: v.optional(v.boolean(), false),
  unsaved: v.nullable(v.object({ journal: journalSchema, base: v.record(v.string(), v.number()) })),
  outage: v.optional(v.boolean(), false),
  warned: v.boolean(),
});

export const erasureSchema = v.object({ at: v.number(), disabled: v.boolean() });
