import { cavesOf } from '../caves';
import { cavesIn, exitsOfAll, only, setOf } from '../deduction/cave-set';
import type { CaveSet } from '../deduction/cave-set';
import { createDice } from '../random';
import { MOST_CAVES, tableOf } from './map';
import type { Known, Riddle, Secret } from './state';

// The Old Wumpus makes two claims before the first hit, calls "higher" or "lower" before the second,
// and is silent before the third. His smell is always enough, and his riddles are a shorter way.

function allows(riddle: Riddle, cave: number): boolean {
  if (riddle.kind === 'calls') return cave > riddle.above && cave < riddle.below;
  return (cave % 2 === Number(riddle.isOdd)) !== cave > riddle.above;
}

export function ruledOutByRiddle(known: Known): CaveSet {
  const { riddle } = known;
  return setOf(riddle ? cavesOf(tableOf(known)).filter((cave) => !allows(riddle, cave)) : []);
}

/** The riddle, once he has called "higher" or "lower" to a player who stands in `cave`. */
export function withCall(riddle: Riddle | null, cave: number, his: number): Riddle | null {
  if (riddle?.kind !== 'calls') return riddle;
  return his > cave
    ? { ...riddle, above: Math.max(riddle.above, cave) }
    : { ...riddle, below: Math.min(riddle.below, cave) };
}

/** Limits that leave either claim in real doubt. */
const LIMITS = [6, 8, 10, 12, 14];

export const NO_CALLS_YET: Riddle = { kind: 'calls', above: 0, below: MOST_CAVES + 1 };

/** Two claims, chosen to tell his cave from those that it would share a smell with. */
export function claimsAbout(secret: Secret): Riddle {
  const [his = 0] = secret.wumpuses;
  const table = tableOf(secret);
  const rivals = cavesIn(exitsOfAll(table, exitsOfAll(table, only(his))));
  const left = (riddle: Riddle): number => rivals.filter((cave) => allows(riddle, cave)).length;
  return createDice(secret.luck)
    .shuffle(LIMITS)
    .flatMap((above) => [true, false].map((isOdd): Riddle => ({ kind: 'claims', isOdd, above })))
    .filter((riddle) => allows(riddle, his))
    .reduce((best, riddle) => (left(riddle) < left(best) ? riddle : best));
}
