import { cavesOf, WARNINGS } from '../../caves';
import type { CaveTable, Warning } from '../../caves';
import { cavesIn, exitsOfAll, NO_CAVES, only, setOf } from '../../deduction/cave-set';
import type { CaveSet } from '../../deduction/cave-set';
import type { Clues } from '../../deduction/deduce';
import { planOf } from '../depths';
import { tableOf } from '../../levels/map';
import type { Command, Known } from '../state';
import { cluesOf, thingClues } from './clues';
import { quietNeighbour } from './recall';

// Every arrangement is tried, so that a player who sees further than the three deductions, or
// shoots through both suspects, is never said to have guessed.

function choices(caves: readonly number[], count: number): CaveSet[] {
  if (count === 0) return [NO_CAVES];
  return caves.flatMap((cave, at) =>
    choices(caves.slice(at + 1), count - 1).map((rest) => rest | only(cave)),
  );
}

/** Each set of caves that could hold all the hazards of one kind. */
function placings(table: CaveTable, { count, warned, quiet, empty, found }: Clues): CaveSet[] {
  const open = setOf(cavesOf(table)) & (found | ~(empty | exitsOfAll(table, quiet)));
  return choices(cavesIn(open), count).filter(
    (caves) => (found & ~caves) === 0 && (warned & ~exitsOfAll(table, caves)) === 0,
  );
}

function canAllFit([first, ...rest]: readonly CaveSet[][], taken = NO_CAVES): boolean {
  return !first || first.some((caves) => (caves & taken) === 0 && canAllFit(rest, taken | caves));
}

/** Whether the clues allow a hazard of this kind to be in one of `caves` or, unless `isIn`, in none. */
function isPossible(known: Known, kind: Warning, caves: CaveSet, isIn: boolean): boolean {
  const table = tableOf(known);
  const fits = (placing: CaveSet): boolean => ((placing & caves) !== 0) === isIn;
  const hazards = WARNINGS.map((each) =>
    placings(table, cluesOf(known, each)).filter((placing) => each !== kind || fits(placing)),
  );
  const all = [...hazards, placings(table, thingClues(known))];
  return canAllFit(all.sort((a, b) => a.length - b.length));
}

/** Whether the clues left it open what the step would meet, or whether the arrow would hit. */
export function isGuess(known: Known, command: Command): boolean {
  if (command.kind === 'shoot') return isPossible(known, 'smell', setOf(command.path), false);
  const cave = command.kind === 'walk' ? command.route.at(-1) : undefined;
  if (cave === undefined || known.visited.includes(cave) || quietNeighbour(known, cave))
    return false;
  // At a chasm the bats do no harm.
  return WARNINGS.filter((kind) => kind !== 'bats' || !planOf(known.depth).chasm).some((kind) =>
    [true, false].every((isIn) => isPossible(known, kind, only(cave), isIn)),
  );
}
