import * as v from 'valibot';
import type { DungeonGame, DungeonOffer } from '../../dialog/labyrinth/state';
import { DIRECTIONS } from '../../games/labyrinth/grid';
import { labyrinthSchema } from '../../games/labyrinth/schema';
import { LONGEST_SHOT } from '../../games/labyrinth/state';
import { upTo, withNotes } from '../fields';

export { settingsSchema } from '../../games/labyrinth/schema';

export const gameSchema: v.GenericSchema<unknown, DungeonGame> = withNotes(
  labyrinthSchema,
  v.object({
    aim: v.nullish(
      v.object({
        direction: v.nullable(v.picklist(DIRECTIONS)),
        distance: v.nullable(upTo(LONGEST_SHOT)),
      }),
      null,
    ),
    scored: v.optional(v.boolean(), true),
    replayDeclined: v.optional(v.boolean(), false),
  }),
);

const game = v.literal('labyrinth');

export const offerSchema: v.GenericSchema<unknown, DungeonOffer> = v.variant('kind', [
  v.object({ game, kind: v.literal('dungeon-hint') }),
  v.object({ game, kind: v.literal('deal-dungeon'), deal: v.picklist(['same', 'new']) }),
]);
