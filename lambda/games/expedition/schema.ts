import * as v from 'valibot';
import { blankMap } from '../levels/map';
import {
  caveSchema,
  count,
  few,
  fitsItsMap,
  KNOWN_FIELDS,
  remembered,
  SECRET_FIELDS,
} from '../levels/schema';
import { DEEPEST } from './depths';
import { sense } from './memory';
import { GEAR, OUTCOMES, PACK_SIZE } from './state';
import type { Expedition } from './state';

export const depthSchema = v.pipe(count, v.minValue(1), v.maxValue(DEEPEST));
const flag = v.optional(v.boolean(), false);
const caveOrNone = v.optional(v.nullable(caveSchema), null);
const riddle = v.variant('kind', [
  v.object({ kind: v.literal('calls'), above: few, below: caveOrNone }),
  v.object({ kind: v.literal('claims'), isOdd: v.boolean(), above: few }),
]);

const known = v.pipe(
  v.object({
    ...KNOWN_FIELDS,
    depth: depthSchema,
    arrows: few,
    torches: few,
    outcome: v.optional(v.nullable(v.picklist(OUTCOMES)), null),
    previous: caveOrNone,
    waterfalls: remembered,
    stale: remembered,
    hits: remembered,
    faded: remembered,
    probed: remembered,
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
  ...SECRET_FIELDS,
  waterfalls: remembered,
  thing: caveOrNone,
  landing: caveOrNone,
});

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
  v.check(
    ({ known, secret }) => fitsItsMap(known, secret, [secret.landing ?? 1, secret.thing ?? 1]),
    'A cave is not on the map',
  ),
  v.transform(sense),
);
