import * as v from 'valibot';
import type { Aim } from '../../dialog/caves/aim';
import { LONGEST_PATH } from '../../games/caves';
import { upTo } from '../fields';

/** For a game of numbered caves that run from 1 to `highest`. */
export function aimSchema(highest: number): v.GenericSchema<unknown, Aim | null> {
  const path = v.pipe(v.array(upTo(highest)), v.maxLength(LONGEST_PATH));
  return v.nullish(
    v.object({
      count: v.nullish(upTo(LONGEST_PATH), null),
      path,
      onlyAiming: v.optional(v.literal(true)),
      routed: v.optional(v.literal(true)),
    }),
    null,
  );
}

export function routeSchema(highest: number): v.GenericSchema<unknown, number[]> {
  return v.pipe(v.array(upTo(highest)), v.minLength(1), v.maxLength(highest));
}
