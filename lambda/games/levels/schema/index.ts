import * as v from 'valibot';
import { cavesOf, LONGEST_PATH, WARNINGS } from '../../caves';
import { MAX_SEED } from '../../random';
import { caveCountOf, exitsOn, MAP_PATTERN, MOST_CAVES, placeOn, tableOf } from '../map';
import type { CaveMap } from '../map';

// The parts of a saved level that every game on one has. They have a folder, and so a built file, of
// their own, so that dealing a level loads no schema.

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const few = v.pipe(count, v.maxValue(99));
export const caveSchema = v.pipe(count, v.minValue(1), v.maxValue(MOST_CAVES));
const upTo = (most: number): v.GenericSchema<number[]> =>
  v.pipe(v.array(caveSchema), v.maxLength(most));
const caves = upTo(MOST_CAVES);
export const remembered = v.optional(caves, []);
const byWarning = v.optional(
  v.object({ smell: remembered, draft: remembered, bats: remembered }),
  {},
);
const map = v.pipe(v.string(), v.regex(MAP_PATTERN));

export const KNOWN_FIELDS = {
  cave: caveSchema,
  exits: remembered,
  warnings: v.optional(v.pipe(v.array(v.picklist(WARNINGS)), v.maxLength(WARNINGS.length)), []),
  counts: v.object({ wumpuses: few, pits: few, bats: few }),
  map: v.optional(map),
  visited: remembered,
  warned: byWarning,
  found: byWarning,
  missed: remembered,
  flight: v.optional(upTo(LONGEST_PATH + 1), []),
};

export const SECRET_FIELDS = {
  wumpuses: caves,
  pits: caves,
  bats: caves,
  map,
  luck: v.optional(v.pipe(count, v.maxValue(MAX_SEED)), 0),
};

/** Whether the map is whole, and has `others` and every cave that has been heard of. */
export function fitsItsMap(
  known: { readonly map: CaveMap; readonly cave: number; readonly visited: readonly number[] },
  secret: { readonly map: CaveMap },
  others: readonly number[] = [],
): boolean {
  const all = cavesOf(tableOf(secret));
  const named = [
    ...[known.cave, ...others, ...known.visited],
    ...all.flatMap((cave) => [...exitsOn(secret.map, cave), ...exitsOn(known.map, cave)]),
  ];
  return (
    known.map.length === secret.map.length &&
    all.every((cave) => placeOn(secret.map, cave) && exitsOn(secret.map, cave).length > 0) &&
    named.every((cave) => cave <= caveCountOf(secret.map))
  );
}
