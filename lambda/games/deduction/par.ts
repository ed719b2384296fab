import type { Dice } from '../random';
import { cavesIn, exitsOfAll, NO_CAVES, only } from './cave-set';
import { findingsAfter, isSolved, safeFrontier, visitedAtFirst } from './fairness';
import type { Level } from './fairness';

/** One careful player's way through a level, up to the moment that it is solved. */
export interface Run {
  /** The new caves, in the order entered. */
  readonly entered: readonly number[];
  /** Every tunnel walked, those that lead back included. */
  readonly steps: number;
}

/** Odd, so that the median is one player's score. */
export const PAR_PLAYERS = 9;

/** Enters a nearest safe cave, chosen at random, until the level is solved or none is left. */
export function carefulRun(level: Level, dice: Dice): Run {
  const { table } = level;
  const entered: number[] = [];
  let steps = 0;
  for (let visited = visitedAtFirst(level); ;) {
    const findings = findingsAfter(level, visited);
    const safe = safeFrontier(table, visited, findings);
    if (isSolved(level, findings) || safe === NO_CAVES) return { entered, steps };
    let reached = only(entered.at(-1) ?? level.start);
    while ((reached & safe) === NO_CAVES) {
      const further = reached | exitsOfAll(table, reached & visited);
      if (further === reached) return { entered, steps };
      reached = further;
      steps++;
    }
    const next = dice.pick(cavesIn(reached & safe));
    entered.push(next);
    visited |= only(next);
  }
}

/** The median of what `play` scores for each of the careful players. */
export function parOf(play: () => number): number {
  const scores = Array.from({ length: PAR_PLAYERS }, play).sort((a, b) => a - b);
  return scores[(PAR_PLAYERS - 1) / 2] ?? 0;
}
