import * as v from 'valibot';
import { STARRED_DEPTHS } from '../../dialog/expedition/scores';
import type { Scores } from '../../dialog/scores';
import { STARS_A_DEPTH } from '../../games/expedition/stars';
import { VILLAGE_THINGS } from '../../games/expedition/things';
import { LOSSES } from '../../games/wumpus/state';
import { countSchema, daySchema } from '../fields';

export const scoresSchema = v.object({
  wins: countSchema,
  hintedWins: countSchema,
  cleanKills: v.optional(countSchema, 0),
  losses: v.object({
    eaten: countSchema,
    fell: countSchema,
    'shot-self': countSchema,
    'out-of-arrows': countSchema,
  }),
  streak: countSchema,
  bestStreak: countSchema,
  quickestWin: v.nullable(countSchema),
  dailyBegun: daySchema,
  dailyFinished: daySchema,
  dailyStreak: countSchema,
  lastDaily: v.nullish(
    v.object({
      day: v.pipe(v.number(), v.safeInteger()),
      how: v.picklist([...LOSSES, 'clean', 'lucky']),
      hinted: v.boolean(),
      turns: countSchema,
      par: v.nullable(countSchema),
    }),
    null,
  ),
  dungeonsWon: countSchema,
  bestHaul: countSchema,
  expedition: v.nullish(
    v.object({
      deepest: countSchema,
      stars: v.pipe(
        v.array(v.pipe(countSchema, v.maxValue(STARS_A_DEPTH))),
        v.maxLength(STARRED_DEPTHS),
      ),
      home: v.optional(
        v.pipe(v.array(v.picklist(VILLAGE_THINGS)), v.maxLength(VILLAGE_THINGS.length)),
        [],
      ),
      spoons: v.optional(countSchema, 0),
      hard: v.optional(countSchema, 0),
    }),
    { deepest: 0, stars: [] },
  ),
}) satisfies v.GenericSchema<unknown, Scores>;
