import * as v from 'valibot';
import { MAX_SEED } from '../random';
import { chartedExits } from './chart';
import { DIRECTIONS, OPPOSITE, areaOf, bitOf, crossesEdge, neighbour } from './grid';
import { withLandmarks } from './landmarks';
import { valueAt } from './layer';
import { sense } from './senses';
import { MOST_BEHOLDERS, SIDE } from './settings';
import {
  BEHOLDER_HEALTH,
  LONGEST_SHOT,
  MOST_GLIMPSED,
  OUTCOMES,
  PLAYER_HEALTH,
  SHOT_RESULTS,
} from './state';
import type { Labyrinth, Settings } from './state';

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

const LARGEST_AREA = SIDE.max * SIDE.max;
const side = between(SIDE.min, SIDE.max);
const percent = between(0, 100);
const dangers = between(0, LARGEST_AREA);
const location = between(0, LARGEST_AREA - 1);
const count = between(0, Number.MAX_SAFE_INTEGER);
/** Far more than any dungeon holds, and still quick to say. */
const MOST_CARRIED = 9999;
const carried = between(0, MOST_CARRIED);

/** Each setting within its outer limits. Whether they are possible together is for `start`. */
export const settingsSchema: v.GenericSchema<unknown, Settings> = v.object({
  rows: side,
  cols: side,
  interconnectivity: between(0, LARGEST_AREA + 1),
  wrapping: v.boolean(),
  otyughs: between(1, LARGEST_AREA),
  pits: dangers,
  thieves: dangers,
  beholders: between(0, MOST_BEHOLDERS),
  treasure: percent,
  arrows: percent,
});

const layer = (characters: RegExp): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(LARGEST_AREA), v.regex(characters));
const ONE_TO_15 = /^[1-?]*$/;
const UP_TO_31 = /^[0-O]*$/;
const UP_TO_63 = /^[0-[\]-p]*$/;

const glimpses = v.pipe(v.array(location), v.maxLength(MOST_GLIMPSED));

const known = v.object({
  settings: settingsSchema,
  start: location,
  end: v.nullable(location),
  position: location,
  previous: v.nullable(location),
  health: between(0, PLAYER_HEALTH),
  arrows: carried,
  treasure: v.object({ ruby: carried, sapphire: carried, diamond: carried }),
  kills: dangers,
  turns: count,
  outcome: v.nullable(v.picklist(OUTCOMES)),
  lastShot: v.nullable(
    v.object({
      from: location,
      direction: v.picklist(DIRECTIONS),
      distance: between(1, LONGEST_SHOT),
      result: v.picklist(SHOT_RESULTS),
    }),
  ),
  glimpsed: v.optional(v.object({ pit: glimpses, otyugh: glimpses }), { pit: [], otyugh: [] }),
  chart: v.object({ exits: layer(UP_TO_63), otyughs: layer(UP_TO_31), items: layer(UP_TO_31) }),
});

const beholder = v.object({
  lair: location,
  position: location,
  health: between(0, BEHOLDER_HEALTH),
});

const secret = v.object({
  exits: layer(ONE_TO_15),
  dangers: layer(UP_TO_31),
  items: layer(UP_TO_31),
  end: location,
  beholders: v.pipe(v.array(beholder), v.maxLength(MOST_BEHOLDERS)),
  luck: between(0, MAX_SEED),
});

function fitsTheGrid({ known, secret }: Labyrinth): boolean {
  const { settings, chart, start, end, position, previous, lastShot } = known;
  const area = areaOf(settings);
  const layers = [
    chart.exits,
    chart.otyughs,
    chart.items,
    secret.exits,
    secret.dangers,
    secret.items,
  ];
  const roamed = secret.beholders.flatMap((each) => [each.lair, each.position]);
  const locations = [start, end, position, previous, lastShot?.from, secret.end, ...roamed];
  return (
    layers.every(({ length }) => length === area) && locations.every((index) => (index ?? 0) < area)
  );
}

/** Every passage runs both ways and stays in the grid, and the chart shows no others. */
function passagesAgree({ known, secret }: Labyrinth): boolean {
  const { settings } = known;
  for (let index = 0; index < secret.exits.length; index++) {
    const exits = valueAt(secret.exits, index);
    const charted = chartedExits(known, index);
    if (charted !== 0 && charted !== exits) return false;
    for (const direction of ['east', 'south'] as const) {
      const isOpen = (exits & bitOf(direction)) !== 0;
      const farSide = valueAt(secret.exits, neighbour(settings, index, direction));
      if (isOpen !== ((farSide & bitOf(OPPOSITE[direction])) !== 0)) return false;
      if (isOpen && !settings.wrapping && crossesEdge(settings, index, direction)) return false;
    }
  }
  return true;
}

/** The warnings, the combat and the landmarks are found afresh, so an edited position plays as it reads. */
export const labyrinthSchema: v.GenericSchema<unknown, Labyrinth> = v.pipe(
  v.object({ known, secret }),
  v.transform((saved): Labyrinth => ({
    ...saved,
    known: { ...saved.known, combat: null, warnings: [], landmarks: {} },
  })),
  v.check(
    (saved) => fitsTheGrid(saved) && passagesAgree(saved),
    'The dungeon does not fit its grid',
  ),
  v.check(({ known }) => known.health > 0 || known.outcome !== null, 'A live player needs health'),
  v.transform(sense),
  v.transform(withLandmarks),
);
