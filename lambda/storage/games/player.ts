import * as v from 'valibot';
import { LESSONS, TIPS } from '../../dialog/player';
import type { Player } from '../../dialog/player';
import { CAVE_SYSTEMS } from '../../games/wumpus/systems';
import { countSchema } from '../fields';
import { SCHEMAS } from '.';

export const playerSchema = v.object({
  sounds: v.boolean(),
  turns: countSchema,
  lessons: v.pipe(v.array(v.picklist(LESSONS)), v.maxLength(LESSONS.length)),
  tips: v.pipe(v.array(v.picklist(TIPS)), v.maxLength(TIPS.length)),
  system: v.picklist(CAVE_SYSTEMS),
  dungeon: v.nullable(v.lazy(() => SCHEMAS.labyrinth().settingsSchema)),
}) satisfies v.GenericSchema<unknown, Player>;
