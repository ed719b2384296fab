import { LANDMARKS } from '../landmarks';
import type { Landmark } from '../landmarks';
import { PLAIN } from '../levels/plan';
import type { Plan } from '../levels/plan';
import type { Known } from './state';

export const LAST_DEPTH = 10;
export const DEEPEST = 999;
/** A later expedition may set out from one of these, once it has been reached. */
export const CAMPS = [4, 8] as const;

const DESCENT: readonly Plan[] = [
  { ...PLAIN, caves: 8, pits: 0, par: [2, 3] },
  { ...PLAIN, caves: 10, par: [3, 5] },
  { ...PLAIN, caves: 12, bats: 1, par: [4, 6] },
  { ...PLAIN, caves: 14, pits: 2, counting: true, par: [4, 7] },
  { ...PLAIN, caves: 14, waterfalls: 3, par: [4, 7] },
  { ...PLAIN, caves: 16, bats: 1, watchful: true, par: [4, 7] },
  { ...PLAIN, caves: 16, wumpuses: 2, par: [5, 7] },
  { ...PLAIN, caves: 18, pits: 2, bats: 1, chasm: true, par: [6, 9] },
  { ...PLAIN, caves: 20, wumpuses: 2, pits: 2, bats: 2, waterfalls: 2, par: [6, 10] },
  { ...PLAIN, caves: 20, pits: 2, escapes: 2, par: [4, 7] },
];

/** The depths after the ending take these in turn. */
const MIXTURES: readonly Plan[] = [
  { ...PLAIN, caves: 16, pits: 2, waterfalls: 3, watchful: true, par: [6, 10] },
  { ...PLAIN, caves: 20, wumpuses: 2, pits: 2, bats: 1, chasm: true, par: [7, 12] },
  { ...PLAIN, caves: 18, pits: 2, bats: 1, counting: true, watchful: true, par: [6, 11] },
  { ...PLAIN, caves: 20, pits: 2, waterfalls: 3, escapes: 1, par: [5, 9] },
  { ...PLAIN, caves: 20, wumpuses: 2, pits: 2, bats: 2, watchful: true, par: [7, 12] },
  { ...PLAIN, caves: 20, pits: 2, bats: 1, waterfalls: 2, chasm: true, par: [7, 12] },
  { ...PLAIN, caves: 20, pits: 2, bats: 1, watchful: true, escapes: 2, par: [5, 9] },
];

export const PLAN_COUNT = DESCENT.length + MIXTURES.length;

export function planOf(depth: number): Plan {
  return (DESCENT[depth - 1] ?? MIXTURES[(depth - LAST_DEPTH - 1) % MIXTURES.length]) as Plan;
}

/** How many more caves a hard level may need. */
const HARD_EXTRA = 4;

/**
 * Quiet tunnels always place a Wumpus who is the only hazard, so the first depth borrows a pit.
 * The far side of a chasm is too small to hide two.
 */
export function hardPlanOf(depth: number): Plan {
  const plan = planOf(Math.max(2, depth));
  const wumpuses = plan.chasm ? 1 : plan.wumpuses;
  return { ...plan, wumpuses, hard: true, par: [plan.par[0], plan.par[1] + HARD_EXTRA] };
}

/** The top, and each camp down to `deepest`. */
export function startingPoints(deepest: number): number[] {
  return [1, ...CAMPS.filter((camp) => camp <= deepest)];
}

/** Names go to caves by the order in which they are entered, so they can't hint at a hazard. */
const NAMED_VISITS = [2, 5, 8];

export interface NamedCave {
  readonly cave: number;
  readonly landmark: Landmark;
  /** How many shallower depths have a cave of this name. */
  readonly round: number;
}

export function namedCaves({ depth, visited }: Known): NamedCave[] {
  return NAMED_VISITS.flatMap((visit, at) => {
    const cave = visited[visit];
    const turn = (depth - 1) * NAMED_VISITS.length + at;
    const landmark = LANDMARKS[turn % LANDMARKS.length] as Landmark;
    return cave === undefined ? [] : { cave, landmark, round: Math.floor(turn / LANDMARKS.length) };
  });
}
