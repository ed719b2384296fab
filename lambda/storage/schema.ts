import * as v from 'valibot';
import { BLANK_STATE, FORMAT_VERSION, LESSONS, TIPS } from '../dialog/state';
import type { DungeonGame, HuntGame, State } from '../dialog/state';
import { LONGEST_PATH } from '../games/caves';
import { DIRECTIONS } from '../games/labyrinth/grid';
import { labyrinthSchema, settingsSchema } from '../games/labyrinth/schema';
import { LONGEST_SHOT } from '../games/labyrinth/state';
import { huntSchema, pathSchema } from '../games/wumpus/schema';
import { CAVE_SYSTEMS } from '../games/wumpus/systems';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(countSchema, v.minValue(1), v.maxValue(most));
const day = v.nullish(v.pipe(v.number(), v.safeInteger()), null);

/** A game's own state and the dialog's notes on it share one object. `intersect` is slower. */
function withNotes<Game extends object, Notes extends object>(
  game: v.GenericSchema<unknown, Game>,
  notes: v.GenericSchema<unknown, Notes>,
): v.GenericSchema<unknown, Game & Notes> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const [played, noted] = [v.safeParse(game, dataset.value), v.safeParse(notes, dataset.value)];
      if (played.success && noted.success) return Object.assign({}, played.output, noted.output);
      addIssue();
      return NEVER;
    }),
  );
}

const wumpus: v.GenericSchema<unknown, HuntGame> = withNotes(
  huntSchema,
  v.object({
    aim: v.nullish(v.object({ count: v.nullable(upTo(LONGEST_PATH)), path: pathSchema }), null),
    scored: v.optional(v.boolean(), true),
    hinted: v.optional(v.boolean(), false),
    daily: day,
    revealed: v.optional(v.boolean(), false),
  }),
);

const labyrinth: v.GenericSchema<unknown, DungeonGame> = withNotes(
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

const player = v.object({
  sounds: v.boolean(),
  turns: countSchema,
  lessons: v.pipe(v.array(v.picklist(LESSONS)), v.maxLength(LESSONS.length)),
  tips: v.pipe(v.array(v.picklist(TIPS)), v.maxLength(TIPS.length)),
  system: v.picklist(CAVE_SYSTEMS),
  dungeon: v.nullable(settingsSchema),
});

const record = v.object({
  wins: countSchema,
  hintedWins: countSchema,
  losses: v.object({
    eaten: countSchema,
    fell: countSchema,
    'shot-self': countSchema,
    'out-of-arrows': countSchema,
  }),
  streak: countSchema,
  bestStreak: countSchema,
  quickestWin: v.nullable(countSchema),
  dailyBegun: day,
  dailyFinished: day,
  dailyStreak: countSchema,
  dungeonsWon: countSchema,
  bestHaul: countSchema,
});

/** A saved record has every part, so that one that has lost some is seen to be damaged. */
export const savedStateSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  playing: v.picklist(['wumpus', 'labyrinth']),
  wumpus: v.nullable(wumpus),
  labyrinth: v.nullable(labyrinth),
  player,
  record,
}) satisfies v.GenericSchema<unknown, State>;

/** Attributes written by a developer need only a version and the position that they care about. */
export function parseState(attributes: Record<string, unknown>): State | null {
  const { version } = attributes;
  const parsed = v.safeParse(savedStateSchema, { ...BLANK_STATE, ...attributes, version });
  return parsed.success ? parsed.output : null;
}
