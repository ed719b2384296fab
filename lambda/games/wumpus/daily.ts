import {
  findingsAfter,
  isSolved,
  safeFrontier,
  startsQuietly,
  visitedAtFirst,
} from '../deduction/fairness';
import type { Level } from '../deduction/fairness';
import { carefulRun, parOf } from '../deduction/par';
import { createDice, digest } from '../random';
import { huntFrom, shuffledDeal } from './deal';
import type { Hunt } from './state';
import { CAVE_TABLES } from './systems';

export interface Daily extends Hunt {
  /** The median turns of careful players, who walk one tunnel at a time and shoot once. */
  readonly par: number;
}

/** From Monday: the rounds of exploring that a deal needs, and its least and most par. */
const WEEK = [
  { rounds: 2, least: 6, most: 8 },
  { rounds: 2, least: 8, most: 9 },
  { rounds: 2, least: 9, most: 11 },
  { rounds: 3, least: 11, most: 13 },
  { rounds: 4, least: 13, most: 15 },
  { rounds: 4, least: 15, most: 17 },
  { rounds: 5, least: 17, most: 21 },
] as const;

/** 1 January 2020, in days since 1970. */
const FIRST_DAY = 18_262;

/** The number that players know a day's cave by. */
export function dailyNumber(day: number): number {
  return day - FIRST_DAY + 1;
}

/** 0 for Monday to 6 for Sunday. 1970 began on a Thursday. */
export function weekdayOf(day: number): number {
  return (((day + 3) % 7) + 7) % 7;
}

/** Whether it is fair, and takes just so many rounds, each entering every cave cleared so far. */
function isSolvedIn(level: Level, rounds: number): boolean {
  if (!startsQuietly(level)) return false;
  for (let round = 0, visited = visitedAtFirst(level); round <= rounds; round++) {
    const findings = findingsAfter(level, visited);
    if (isSolved(level, findings)) return round === rounds;
    visited |= safeFrontier(level.table, visited, findings);
  }
  return false;
}

/** The same fair deal for everyone on one day. A change here splits that day's players in two. */
export function dealDaily(day: number): Daily {
  const dice = createDice(digest(`daily ${day}`));
  const { rounds, least, most } = WEEK[weekdayOf(day)] ?? WEEK[0];
  for (;;) {
    const deal = shuffledDeal(dice);
    const level: Level = {
      table: CAVE_TABLES.dodecahedron,
      start: deal.cave,
      hazards: { smell: [deal.wumpus], draft: deal.pits, bats: deal.bats },
    };
    if (!isSolvedIn(level, rounds)) continue;
    const play = (): number => carefulRun(level, dice).steps + 1;
    // Two players' scores throw out most deals, for much less than par costs.
    const trial = [play(), play()];
    if (Math.max(...trial) < least || Math.min(...trial) > most) continue;
    const par = parOf(play);
    if (par >= least && par <= most) return { ...huntFrom('dodecahedron', deal, dice.luck()), par };
  }
}
