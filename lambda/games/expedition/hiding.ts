import { cavesOf } from '../caves';
import { exitsOfAll, has, setOf } from '../deduction/cave-set';
import type { CaveSet } from '../deduction/cave-set';
import { isSolvable } from '../deduction/fairness';
import type { Level } from '../deduction/fairness';
import { carefulRun, parOf } from '../deduction/par';
import type { Dice } from '../random';
import { tableOf } from './map';
import { hazardIn } from './memory';
import { hazardsOf } from './state';
import type { Expedition } from './state';

export interface HidingPlace {
  readonly cave: number;
  readonly isHeardOf: boolean;
  /** How many more caves a careful player enters to find him there. */
  readonly par: number;
}

/**
 * Where a wounded Wumpus runs to: an unexplored cave where he can again be found with no guess,
 * or null if there is none. He goes just beyond the caves that the player has heard of, if he can.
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
  const justBeyond = exitsOfAll(table, heardOf) & ~heardOf;
  const cave = [...new Set([...within(justBeyond), ...within(~heardOf), ...free])].find((each) =>
    isSolvable(withHimIn(each)),
  );
  if (cave === undefined) return null;
  const level = withHimIn(cave);
  const par = parOf(() => carefulRun(level, dice).entered.length);
  return { cave, isHeardOf: has(heardOf, cave), par };
}
