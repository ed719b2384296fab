import { exitsOf } from '../../caves';
import type { Known } from '../state';
import { tableOf } from '../systems';
import type { Advice } from './advice';
import { bestGamble } from './gamble';
import { oddsAt, oddsOf, wumpusCaves } from './odds';
import type { Odds } from './odds';
import { whyCertain, whyExplore } from './reasons';
import { routesFrom } from './routes';
import { pathThrough } from './shots';

export type { Advice, ShotOdds, ShotReason, WalkReason } from './advice';

/** Whether standing in `cave` could add to the clues, given that he is in one of the `targets`. */
function holdsNews(known: Known, cave: number, targets: readonly number[]): boolean {
  if (!known.visited.includes(cave)) return true;
  const nap = known.naps.at(-1);
  if (nap?.smelled.includes(cave) || nap?.unsmelled.includes(cave)) return false;
  const exits = exitsOf(tableOf(known), cave);
  const near = targets.filter((target) => exits.includes(target));
  return near.length > 0 && near.length < targets.length;
}

/** The chance of smelling him there, plus one for a safe way out, which the lattice may lack. */
function appealOf(known: Known, odds: Odds, cave: number): number {
  const exits = exitsOf(tableOf(known), cave).map((exit) => oddsAt(odds, exit));
  const wayOut = exits.some(({ any }) => any === 0) ? 1 : 0;
  return exits.reduce((sum, { wumpus }) => sum + wumpus, wayOut);
}

/** A shot that can't miss, or a safe walk that is of some use. Null if there is neither. */
export function certainAdvice(known: Known, odds: Odds): Advice | null {
  const table = tableOf(known);
  const targets = wumpusCaves(odds);
  const path = pathThrough(table, known.cave, targets);
  if (path !== undefined) return { kind: 'shoot', path, reason: whyCertain(known, targets) };

  const routes = routesFrom(known, odds);
  const safe = [...routes].filter(
    ([cave, route]) => route.length > 0 && oddsAt(odds, cave).any === 0,
  );
  for (const [cave, route] of safe) {
    if (pathThrough(table, cave, targets) !== undefined) {
      return { kind: 'walk', route, reason: { kind: 'get-in-range', cave, targets } };
    }
  }
  const [next] = safe
    .filter(([cave]) => holdsNews(known, cave, targets))
    .map(([cave, route]) => ({ cave, route, appeal: appealOf(known, odds, cave) }))
    .sort((a, b) => a.route.length - b.route.length || b.appeal - a.appeal);
  return next ? { kind: 'walk', route: next.route, reason: whyExplore(known, next.cave) } : null;
}

/** One thing to do next in a live hunt, and why. It gambles only when nothing safe is left. */
export function advise(known: Known): Advice {
  const odds = oddsOf(known);
  return certainAdvice(known, odds) ?? bestGamble(known, odds, routesFrom(known, odds));
}
