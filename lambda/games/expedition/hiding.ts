import { cavesOf } from '../caves';
import { cavesIn, exitsOfAll, has, setOf } from '../deduction/cave-set';
import type { CaveSet } from '../deduction/cave-set';
import { isSolvable } from '../deduction/fairness';
import type { Level } from '../deduction/fairness';
import { carefulRun, parOf } from '../deduction/par';
import { safeRounds } from '../deduction/reach';
import type { Dice } from '../random';
import { tableOf } from '../levels/map';
import { hazardIn } from '../levels/hazards';
import { hazardsOf } from '../levels/hazards';
import type { Expedition } from './state';

export interface HidingPlace {
  readonly cave: number;
  readonly isHeardOf: boolean;
}

const PLACES_WEIGHED = 4;

const parFor = (level: Level, dice: Dice): number =>
  parOf(() => carefulRun(level, dice).entered.length);

/**
 * Where a wounded Wumpus runs to: an unexplored cave where he and the stolen thing can still be
 * found with no guess, or null if there is none. He goes beyond the caves that the player has heard
 * of if he can, but not far.
 */
export function hidingPlace({ known, secret }: Expedition, dice: Dice): HidingPlace | null {
  const table = tableOf(secret);
  const withHimIn = (cave: number): Level => ({
    table,
    start: known.cave,
    explored: known.visited,
    deaf: secret.waterfalls,
    hazards: { ...hazardsOf(secret), smell: [cave] },
  });
  const ruledOut = setOf([...known.visited, ...known.probed, ...secret.waterfalls]);
  const free = dice
    .shuffle(cavesOf(table))
    .filter((cave) => !has(ruledOut, cave) && hazardIn(secret, cave) === null);
  const within = (caves: CaveSet): number[] => free.filter((cave) => has(caves, cave));
  const heardOf = exitsOfAll(table, setOf(known.visited));
  const sparesThing = ({ cave }: HidingPlace): boolean =>
    secret.thing === null || safeRounds(withHimIn(cave)).flatMap(cavesIn).includes(secret.thing);
  for (const caves of [within(~heardOf), within(heardOf)]) {
    const nearest = caves
      .filter((cave) => isSolvable(withHimIn(cave)))
      .slice(0, PLACES_WEIGHED)
      .map((cave) => ({ cave, isHeardOf: has(heardOf, cave), par: parFor(withHimIn(cave), dice) }))
      .sort((a, b) => a.par - b.par)
      // Last, so that the thing doesn't alter the luck that deals the next depth.
      .find(sparesThing);
    if (nearest) return nearest;
  }
  return null;
}
