import { cavesIn, exitsOfAll, only } from '../deduction/cave-set';
import type { CaveSet } from '../deduction/cave-set';
import type { Level } from '../deduction/fairness';
import { chanceByCounting, quietReach, safeRounds } from '../deduction/reach';
import type { Dice } from '../random';

function farthestOf({ table, start }: Level, caves: CaveSet): CaveSet {
  for (let reached = only(start); ;) {
    const further = reached | (exitsOfAll(table, reached) & caves);
    if (further === caves) return caves & ~reached;
    reached = further;
  }
}

/**
 * A cave for the stolen thing: of those that must be proved safe, one that counting mentions is
 * least likely to find. With none, or if `isPlain`, it is the farthest that quiet tunnels reach.
 */
export function hideThing(level: Level, dice: Dice, isPlain: boolean): number {
  const quiet = quietReach(level);
  const rounds = isPlain ? [] : safeRounds(level, quiet);
  const chance = (cave: number): number => chanceByCounting(level, quiet, only(cave));
  // Among equals, the sort leaves the one that is proved first.
  const [subtlest] = rounds
    .flatMap((caves) => dice.shuffle(cavesIn(caves)))
    .sort((a, b) => chance(a) - chance(b));
  return subtlest ?? dice.pick(cavesIn(farthestOf(level, quiet)));
}
