import * as v from 'valibot';
import type { Result } from '../../dialog/scores';
import { DEEPEST } from '../../games/expedition/depths';
import { STARS_A_DEPTH } from '../../games/expedition/stars';
import { OUTCOMES } from '../../games/wumpus/state';
import { countSchema, daySchema, upTo } from '../fields';
import { scoresSchema } from './record';

type ResultSchemas = {
  readonly [Kind in Result['kind']]: v.GenericSchema<unknown, Extract<Result, { kind: Kind }>>;
};

const SCHEMAS = {
  hunt: v.object({
    kind: v.literal('hunt'),
    outcome: v.picklist(OUTCOMES),
    hinted: v.boolean(),
    clean: v.boolean(),
    forgiven: v.boolean(),
    turns: countSchema,
    daily: daySchema,
    par: v.nullish(countSchema, null),
  }),
  'daily-begun': v.object({
    kind: v.literal('daily-begun'),
    day: v.pipe(v.number(), v.safeInteger()),
    setsBack: v.optional(v.boolean()),
  }),
  depth: v.object({
    kind: v.literal('depth'),
    depth: upTo(DEEPEST),
    stars: v.pipe(countSchema, v.maxValue(STARS_A_DEPTH)),
    rescued: v.optional(v.boolean()),
    hard: v.optional(v.boolean()),
  }),
  dungeon: v.object({ kind: v.literal('dungeon'), haul: countSchema }),
  afresh: v.object({ kind: v.literal('afresh') }),
  'taken-back': v.object({
    kind: v.literal('taken-back'),
    results: countSchema,
    from: scoresSchema,
    to: scoresSchema,
  }),
} satisfies ResultSchemas;

/** For results that wait in the session attributes while the store is down. */
export const resultSchema: v.GenericSchema<unknown, Result> = v.variant(
  'kind',
  Object.values(SCHEMAS),
);
