import { cavesOf } from '../caves';
import { cavesIn, exitsOfAll, only, setOf } from '../deduction/cave-set';
import type { CaveSet } from '../deduction/cave-set';
import { createDice } from '../random';
import { LAST_DEPTH } from './depths';
import { tableOf } from '../levels/map';
import type { Secret } from '../levels/hazards';
import type { Expedition, Known, Riddle } from './state';

// The Old Wumpus makes two claims before the first hit, calls "higher" or "lower" before the second,
// and is silent before the third. His smell is always enough, and his riddles are a shorter way.

function allows(riddle: Riddle, cave: number): boolean {
  if (riddle.kind === 'calls') return cave > riddle.above && cave < (riddle.below ?? Infinity);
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
    : { ...riddle, below: Math.min(riddle.below ?? cave, cave) };
}

/** Limits that leave either claim in real doubt. */
const LIMITS = [6, 8, 10, 12, 14];

/** Two claims, chosen to tell his cave from those that it would share a smell with. */
function claimsAbout(secret: Secret): Riddle {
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

/** After a turn, he sets the riddle that goes with the next hit, unless he has been found. */
export function withRiddleSet(expedition: Expedition): Expedition {
  const { known, secret } = expedition;
  const isHiding = known.outcome === null && known.found.smell.length === 0;
  if (known.depth !== LAST_DEPTH || known.riddle || known.escapes === 0 || !isHiding)
    return expedition;
  const riddle: Riddle =
    known.escapes > 1 ? claimsAbout(secret) : { kind: 'calls', above: 0, below: null };
  return { secret, known: { ...known, riddle } };
}
