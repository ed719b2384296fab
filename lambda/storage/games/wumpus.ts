import * as v from 'valibot';
import type { WumpusGame, WumpusOffer } from '../../dialog/wumpus/state';
import { huntSchema } from '../../games/wumpus/schema';
import { CAVE_COUNT, CAVE_SYSTEMS } from '../../games/wumpus/systems';
import { daySchema, upTo, withNotes } from '../fields';
import { aimSchema, routeSchema } from './caves';

const MOST_PAR = 99;

export const gameSchema: v.GenericSchema<unknown, WumpusGame> = withNotes(
  huntSchema,
  v.object({
    aim: aimSchema(CAVE_COUNT),
    scored: v.optional(v.boolean(), true),
    hinted: v.optional(v.boolean(), false),
    clean: v.optional(v.boolean(), false),
    daily: daySchema,
    par: v.nullish(upTo(MOST_PAR), null),
    revealed: v.optional(v.boolean(), false),
  }),
);

const game = v.literal('wumpus');

export const offerSchema: v.GenericSchema<unknown, WumpusOffer> = v.variant('kind', [
  v.object({
    game,
    kind: v.literal('deal-hunt'),
    deal: v.picklist(['same', 'daily', ...CAVE_SYSTEMS]),
  }),
  v.object({
    game,
    kind: v.literal('walk'),
    route: routeSchema(CAVE_COUNT),
    deadly: v.optional(v.literal(true)),
  }),
]);
