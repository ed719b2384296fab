import { isFair } from '../deduction/fairness';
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

/** Each weekday's least and most par, from Monday. */
const PARS = [
  [6, 7],
  [8, 8],
  [9, 9],
  [10, 11],
  [12, 13],
  [14, 15],
  [16, 18],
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

/** The same fair deal for everyone on one day. A change here changes the cave under their feet. */
export function dealDaily(day: number): Daily {
  const dice = createDice(digest(`daily ${day}`));
  const [least, most] = PARS[weekdayOf(day)] ?? PARS[0];
  const suits = (turns: number): boolean => turns >= least && turns <= most;
  for (;;) {
    const deal = shuffledDeal(dice);
    const level: Level = {
      table: CAVE_TABLES.dodecahedron,
      start: deal.cave,
      hazards: { smell: [deal.wumpus], draft: deal.pits, bats: deal.bats },
    };
    const play = (): number => carefulRun(level, dice).steps + 1;
    // One player's score throws out most deals for a ninth of what par costs.
    if (!isFair(level) || !suits(play())) continue;
    const par = parOf(play);
    if (suits(par)) return { ...huntFrom('dodecahedron', deal, dice.luck()), par };
  }
}
