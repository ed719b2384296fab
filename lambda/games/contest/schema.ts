import * as v from 'valibot';
import { blankMap } from '../levels/map';
import { count, few, fitsItsMap, KNOWN_FIELDS, SECRET_FIELDS } from '../levels/schema';
import { sense } from './rules';
import { ASKINGS, FEWEST_PLAYERS, MOST_PLAYERS } from './state';
import type { Contest } from './state';

const known = v.pipe(
  v.object({
    ...KNOWN_FIELDS,
    round: v.pipe(few, v.minValue(1)),
    turn: few,
    asking: v.nullable(v.picklist(ASKINGS)),
    gems: v.pipe(
      v.array(v.pipe(count, v.maxValue(999))),
      v.minLength(FEWEST_PLAYERS),
      v.maxLength(MOST_PLAYERS),
    ),
    peeked: v.optional(v.boolean(), false),
    helped: v.optional(v.pipe(v.array(few), v.maxLength(MOST_PLAYERS)), []),
  }),
  v.check(({ turn, gems }) => turn < gems.length, "It is nobody's turn"),
);

/** The exits and warnings are sensed afresh, so that a position edited by a developer plays as it reads. */
export const contestSchema: v.GenericSchema<unknown, Contest> = v.pipe(
  v.object({ known, secret: v.object(SECRET_FIELDS) }),
  v.transform(({ known, secret }): Contest => ({
    known: {
      ...known,
      map: known.map ?? blankMap(secret.map),
      outcome: known.asking ? null : 'won',
    },
    secret,
  })),
  v.check(({ known, secret }) => fitsItsMap(known, secret), 'A cave is not on the map'),
  v.transform(sense),
);
