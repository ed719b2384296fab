import * as v from 'valibot';
import type { Scores } from '../../dialog/scores';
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
  dungeonsWon: countSchema,
  bestHaul: countSchema,
}) satisfies v.GenericSchema<unknown, Scores>;
