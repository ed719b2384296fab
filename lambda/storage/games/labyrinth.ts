import * as v from 'valibot';
import { CHOICES } from '../../dialog/choices';
import type { LabyrinthGame, LabyrinthOffer } from '../../dialog/labyrinth/state';
import { DIRECTIONS } from '../../games/labyrinth/grid';
import { labyrinthSchema } from '../../games/labyrinth/schema';
import { LONGEST_SHOT } from '../../games/labyrinth/state';
import { upTo, withNotes } from '../fields';

export { settingsSchema } from '../../games/labyrinth/schema';

export const gameSchema: v.GenericSchema<unknown, LabyrinthGame> = withNotes(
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
    helped: v.optional(v.boolean(), false),
    replayDeclined: v.optional(v.boolean(), false),
  }),
);

const game = v.literal('labyrinth');
const direction = v.picklist(DIRECTIONS);
const MOST_STEPS_OFFERED = 2;

export const offerSchema: v.GenericSchema<unknown, LabyrinthOffer> = v.variant('kind', [
  v.object({ game, kind: v.literal('dungeon-hint') }),
  v.object({ game, kind: v.literal('deal-dungeon'), deal: v.picklist(['same', 'new']) }),
  v.object({ game, kind: v.literal('dungeon-shot'), direction, distance: upTo(LONGEST_SHOT) }),
  v.object({
    game,
    kind: v.literal('dungeon-steps'),
    steps: v.pipe(v.array(direction), v.maxLength(MOST_STEPS_OFFERED)),
  }),
  v.object({ game, kind: v.literal('deadly-step'), direction }),
  v.object({ game, kind: v.literal('walk-on'), place: v.nullish(v.picklist(CHOICES.PLACE), null) }),
]);
