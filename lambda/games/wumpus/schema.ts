import * as v from 'valibot';
import { LONGEST_PATH } from '../caves';
import { MAX_SEED } from '../random';
import { FRESH_NAP, MOST_NAPS, sense } from './memory';
import { OUTCOMES } from './state';
import type { Hunt } from './state';
import { CAVE_COUNT, CAVE_SYSTEMS } from './systems';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const caveSchema = v.pipe(count, v.minValue(1), v.maxValue(CAVE_COUNT));
const upTo = (most: number): v.GenericSchema<number[]> =>
  v.pipe(v.array(caveSchema), v.maxLength(most));
export const pathSchema = upTo(LONGEST_PATH);
const caves = upTo(CAVE_COUNT);
const remembered = v.optional(caves, []);

const nap = v.object({
  smelled: caves,
  unsmelled: caves,
  empty: caves,
  bumped: v.nullable(caveSchema),
});

const known = v.pipe(
  v.object({
    system: v.optional(v.picklist(CAVE_SYSTEMS), 'dodecahedron'),
    cave: caveSchema,
    arrows: v.pipe(count, v.maxValue(99)),
    outcome: v.optional(v.nullable(v.picklist(OUTCOMES)), null),
    turns: v.optional(count, 0),
    start: v.optional(caveSchema),
    previous: v.optional(v.nullable(caveSchema), null),
    visited: remembered,
    drafts: remembered,
    squeaks: remembered,
    roosts: remembered,
    falls: remembered,
    naps: v.optional(v.pipe(v.array(nap), v.minLength(1), v.maxLength(MOST_NAPS)), [FRESH_NAP]),
    flight: v.optional(upTo(LONGEST_PATH + 1), []),
  }),
  v.check(({ arrows, outcome }) => arrows > 0 || outcome !== null, 'A live hunt needs an arrow'),
);

const secret = v.object({
  wumpus: caveSchema,
  pits: caves,
  // With bats in every cave, a ride would never end.
  bats: upTo(CAVE_COUNT - 1),
  lair: v.optional(caveSchema),
  haunts: v.optional(caves),
  luck: v.optional(v.pipe(count, v.maxValue(MAX_SEED)), 0),
});

/**
 * Only the player's cave and arrows and the three hazards are required, and the warnings are
 * sensed afresh, so that a position written or edited by a developer plays as it reads.
 */
export const huntSchema: v.GenericSchema<unknown, Hunt> = v.pipe(
  v.object({ known, secret }),
  v.transform((hunt) =>
    sense({
      known: { ...hunt.known, warnings: [], start: hunt.known.start ?? hunt.known.cave },
      secret: { ...hunt.secret, lair: hunt.secret.lair ?? hunt.secret.wumpus },
    }),
  ),
);
