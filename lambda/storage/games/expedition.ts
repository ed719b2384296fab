import * as v from 'valibot';
import type { ExpeditionGame, ExpeditionOffer } from '../../dialog/expedition/state';
import { MOST_CAVES } from '../../games/levels/map';
import { caveSchema } from '../../games/levels/schema';
import { depthSchema, expeditionSchema } from '../../games/expedition/schema';
import { GEAR } from '../../games/expedition/state';
import { countSchema, withNotes } from '../fields';
import { aimSchema, routeSchema } from './caves';

export const gameSchema: v.GenericSchema<unknown, ExpeditionGame> = withNotes(
  expeditionSchema,
  v.object({
    aim: aimSchema(MOST_CAVES),
    throwing: v.optional(v.boolean(), false),
    nudged: v.optional(v.boolean(), false),
    playedHour: v.optional(countSchema, 0),
  }),
);

const game = v.literal('expedition');

export const offerSchema: v.GenericSchema<unknown, ExpeditionOffer> = v.variant('kind', [
  v.object({
    game,
    kind: v.literal('walk'),
    route: routeSchema(MOST_CAVES),
    target: v.optional(caveSchema),
    deadly: v.optional(v.literal(true)),
  }),
  v.object({ game, kind: v.literal('take-gear'), gear: v.nullish(v.picklist(GEAR), null) }),
  v.object({ game, kind: v.literal('judge'), cave: caveSchema }),
  v.object({ game, kind: v.literal('set-out'), depth: depthSchema }),
  v.object({ game, kind: v.picklist(['count-stars', 'go-on']) }),
]);
