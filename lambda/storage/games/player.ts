import * as v from 'valibot';
import { DEADLY, LESSONS, MOST_TOLD, TIPS } from '../../dialog/player';
import type { Player } from '../../dialog/player';
import { CAVE_SYSTEMS } from '../../games/wumpus/systems';
import { countSchema, daySchema } from '../fields';
import { SCHEMAS } from '.';

const MINUTES_A_DAY = 1440;

const zoneSchema = v.object({
  name: v.nullish(v.pipe(v.string(), v.maxLength(96)), null),
  offset: v.pipe(v.number(), v.minValue(-MINUTES_A_DAY), v.maxValue(MINUTES_A_DAY)),
});

const toldSchema = v.object({ cave: countSchema, danger: v.picklist(DEADLY), stamp: v.number() });

export const playerSchema = v.object({
  sounds: v.boolean(),
  brief: v.optional(v.boolean(), false),
  readBacks: v.optional(v.boolean(), true),
  rate: v.optional(v.pipe(countSchema, v.minValue(50), v.maxValue(200)), 100),
  classic: v.nullish(v.boolean(), null),
  autoPickUp: v.optional(v.boolean(), false),
  hard: v.optional(v.boolean(), false),
  turns: countSchema,
  lessons: v.pipe(v.array(v.picklist(LESSONS)), v.maxLength(LESSONS.length)),
  tips: v.pipe(v.array(v.picklist(TIPS)), v.maxLength(TIPS.length)),
  told: v.optional(v.pipe(v.array(toldSchema), v.maxLength(MOST_TOLD)), []),
  system: v.picklist(CAVE_SYSTEMS),
  dungeon: v.nullable(v.lazy(() => SCHEMAS.labyrinth().settingsSchema)),
  zone: v.nullish(zoneSchema, null),
  movedEast: daySchema,
  movedWest: daySchema,
  dailyMentioned: v.nullish(v.pipe(v.number(), v.safeInteger()), null),
  endedStreak: daySchema,
}) satisfies v.GenericSchema<unknown, Player>;
