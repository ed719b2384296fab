import { WARNINGS } from '../caves';
import { EVERY_CAVE, exitsOfAll, has, only, setOf } from '../deduction/cave-set';
import { findingsAfter, isFair, isSolvable } from '../deduction/fairness';
import type { Level } from '../deduction/fairness';
import { carefulRun, PAR_PLAYERS, parOf } from '../deduction/par';
import { chanceByCounting, quietReach } from '../deduction/reach';
import type { Dice } from '../random';
import type { Plan } from './plan';

/** How many of the careful players may miss what makes a level worth playing. */
const MOST_DULL_RUNS = Math.floor(PAR_PLAYERS / 3);

/** Whether the first smell on this way through the level leaves him unplaced. */
function firstSmellIsUnsure(level: Level, entered: readonly number[]): boolean {
  const smelly = exitsOfAll(level.table, setOf(level.hazards.smell)) & ~setOf(level.deaf ?? []);
  const until = entered.findIndex((cave) => has(smelly, cave)) + 1;
  const visited = only(level.start) | setOf(entered.slice(0, until));
  return findingsAfter(level, visited).smell.placed === 0;
}

/** Whether this way through the level has a warning drowned out or, with no waterfall, gets every kind. */
function meetsEverything({ table, hazards, deaf = [] }: Level, entered: number[]): boolean {
  const passed = exitsOfAll(table, setOf(entered) & (deaf.length > 0 ? setOf(deaf) : EVERY_CAVE));
  if (deaf.length > 0) return (passed & setOf([...hazards.smell, ...hazards.draft])) !== 0;
  return WARNINGS.every(
    (kind) => hazards[kind].length === 0 || (passed & setOf(hazards[kind])) !== 0,
  );
}

/** Whether quiet tunnels place no Wumpus, and leave the most named suspect no better than a coin. */
function needsThought(level: Level): boolean {
  const quiet = quietReach(level);
  return (
    findingsAfter(level, quiet).smell.placed === 0 &&
    chanceByCounting(level, quiet, setOf(level.hazards.smell)) <= 1 / 2
  );
}

/**
 * Whether a deal is fair, and shows off its depth's idea. `stages` has one level for each
 * side of a chasm. Each is proved alone, so nothing need be remembered across it.
 */
export function isWorthPlaying(stages: readonly Level[], plan: Plan, dice: Dice): boolean {
  const last = stages.at(-1);
  if (last === undefined || (plan.hard && !needsThought(last))) return false;
  if (!stages.every(isFair)) return false;
  if (plan.counting && isSolvable(last, 'draft')) return false;
  // A fair, hard level with waterfalls can be too rare to be choosy about.
  if (plan.hard && plan.waterfalls > 0) return true;
  const [least, most] = plan.par;
  let [dull, long] = [0, 0];
  const isHopeless = (): boolean => dull > MOST_DULL_RUNS || long > PAR_PLAYERS / 2;
  const par = parOf(() => {
    if (isHopeless()) return 0;
    const runs = stages.map((stage) => carefulRun(stage, dice).entered);
    const entered = runs.flat();
    if (!meetsEverything(last, entered) || !firstSmellIsUnsure(last, runs.at(-1) ?? [])) dull++;
    // The cave that the bats land in is a new cave too.
    const score = entered.length + stages.length - 1;
    if (score > most) long++;
    return score;
  });
  return !isHopeless() && par >= least;
}
