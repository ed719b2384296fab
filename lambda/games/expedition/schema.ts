import * as v from 'valibot';
import { LONGEST_PATH, WARNINGS } from '../caves';
import { MAX_SEED } from '../random';
import { DEEPEST } from './depths';
import { blankMap, caveCountOf, exitsOn, MAP_PATTERN, MOST_CAVES, placeOn } from './map';
import { sense } from './memory';
import { GEAR, OUTCOMES, PACK_SIZE } from './state';
import type { Expedition } from './state';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const few = v.pipe(count, v.maxValue(99));
export const depthSchema = v.pipe(count, v.minValue(1), v.maxValue(DEEPEST));
export const caveSchema = v.pipe(count, v.minValue(1), v.maxValue(MOST_CAVES));
const upTo = (most: number): v.GenericSchema<number[]> =>
  v.pipe(v.array(caveSchema), v.maxLength(most));
export const cavesSchema = upTo(MOST_CAVES);
const remembered = v.optional(cavesSchema, []);
const byWarning = v.optional(
  v.object({ smell: remembered, draft: remembered, bats: remembered }),
  {},
);
const map = v.pipe(v.string(), v.regex(MAP_PATTERN));

const flag = v.optional(v.boolean(), false);
const caveOrNone = v.optional(v.nullable(caveSchema), null);
const riddle = v.variant('kind', [
  v.object({ kind: v.literal('calls'), above: few, below: caveOrNone }),
  v.object({ kind: v.literal('claims'), isOdd: v.boolean(), above: few }),
]);

const known = v.pipe(
  v.object({
    depth: depthSchema,
    cave: caveSchema,
    arrows: few,
    torches: few,
    exits: remembered,
    warnings: v.optional(v.pipe(v.array(v.picklist(WARNINGS)), v.maxLength(WARNINGS.length)), []),
    counts: v.object({ wumpuses: few, pits: few, bats: few }),
    outcome: v.optional(v.nullable(v.picklist(OUTCOMES)), null),
    map: v.optional(map),
    visited: remembered,
    previous: caveOrNone,
    warned: byWarning,
    waterfalls: remembered,
    stale: remembered,
    faded: remembered,
    probed: remembered,
    found: byWarning,
    missed: remembered,
    flight: v.optional(upTo(LONGEST_PATH + 1), []),
    escapes: v.optional(few, 0),
    gear: v.optional(v.pipe(v.array(v.picklist(GEAR)), v.maxLength(PACK_SIZE)), []),
    riddle: v.optional(v.nullable(riddle), null),
    seeking: flag,
    rescued: flag,
    hearsThing: flag,
    thingHeardIn: remembered,
    thingShown: caveOrNone,
    hard: flag,
    guessed: flag,
    aided: flag,
    stars: v.optional(count, 0),
  }),
  v.check(({ arrows, outcome }) => arrows > 0 || outcome !== null, 'A live depth needs an arrow'),
);

const secret = v.object({
  wumpuses: cavesSchema,
  pits: cavesSchema,
  bats: cavesSchema,
  waterfalls: remembered,
  thing: caveOrNone,
  landing: caveOrNone,
  map,
  luck: v.optional(v.pipe(count, v.maxValue(MAX_SEED)), 0),
});

/** Whether the map is whole, and has every cave that the player can come to stand in. */
function fitsItsMap({ known, secret }: Expedition): boolean {
  const size = caveCountOf(secret.map);
  const caves = Array.from({ length: size }, (_, at) => at + 1);
  const named = [
    ...[known.cave, secret.landing ?? 1, secret.thing ?? 1, ...known.visited],
    ...caves.flatMap((cave) => [...exitsOn(secret.map, cave), ...exitsOn(known.map, cave)]),
  ];
  return (
    known.map.length === secret.map.length &&
    caves.every((cave) => placeOn(secret.map, cave) && exitsOn(secret.map, cave).length > 0) &&
    named.every((cave) => cave <= size)
  );
}

/**
 * The exits and warnings are sensed afresh, so that a position edited by a developer plays as it
 * reads. What the player remembers may be left out.
 */
export const expeditionSchema: v.GenericSchema<unknown, Expedition> = v.pipe(
  v.object({ known, secret }),
  v.transform((saved): Expedition => ({
    known: { ...saved.known, map: saved.known.map ?? blankMap(saved.secret.map) },
    secret: saved.secret,
  })),
  v.check(fitsItsMap, 'A cave is not on the map'),
  v.transform(sense),
);
