import { cavesIn, has } from '../../deduction/cave-set';
import { safeCaves } from '../../deduction/deduce';
import { planOf } from '../depths';
import type { Known } from '../state';
import { findingsOf, thingFindings } from './clues';
import { assess, reasonAbout } from './reasons';
import type { Reason } from './reasons';
import { neighbours, noteOn } from './recall';
import { arrowPath, routesFrom } from './routes';
import type { Route } from './routes';

export type Purpose =
  | 'shoot'
  /** He is placed, but can't be shot from here. */
  | 'take-aim'
  | 'explore'
  /** The stolen thing is placed. */
  | 'rescue'
  /** The bats are placed, and are the way over the chasm. */
  | 'ride'
  /** Nothing nearer is safe until an old smell has been checked. */
  | 'sniff'
  /** Nothing is safe, which only edited attributes bring about. */
  | 'guess';

export interface Advice {
  readonly purpose: Purpose;
  /** The cave that the advice is about. */
  readonly cave: number;
  /** The arrow's path for a shot, and otherwise the way to walk. */
  readonly route: Route;
  readonly reasons: readonly Reason[];
}

function aimAt(known: Known, cave: number, routes: Map<number, Route>): Advice | null {
  const reasons = [reasonAbout(known, 'smell', cave)];
  const path = arrowPath(known, cave);
  if (path !== null) return { purpose: 'shoot', cave, route: path, reasons };
  for (const [from, route] of routes) {
    const there = { ...known, cave: from, exits: noteOn(known, from).behind };
    if (known.visited.includes(from) && route.length > 0 && arrowPath(there, cave) !== null) {
      return { purpose: 'take-aim', cave, route, reasons };
    }
  }
  return null;
}

/** The nearest unexplored cave that is certainly safe, and if possible may hold the stolen thing. */
export function safeStep(known: Known): number | null {
  const safe = safeCaves(findingsOf(known));
  const { clear } = thingFindings(known);
  const caves = [...routesFrom(known).keys()].filter(
    (cave) => has(safe, cave) && !known.visited.includes(cave),
  );
  return caves.find((cave) => !has(clear, cave)) ?? caves[0] ?? null;
}

function toShoot(known: Known): Advice | null {
  const routes = routesFrom(known);
  const placed = cavesIn(findingsOf(known).smell.placed);
  return placed.flatMap((cave) => aimAt(known, cave, routes) ?? [])[0] ?? null;
}

function toWalk(known: Known): Advice {
  const { smell, draft, bats } = findingsOf(known);
  const routes = routesFrom(known);
  const to = (purpose: Purpose, cave: number, reasons: readonly Reason[] = []): Advice => ({
    purpose,
    cave,
    route: routes.get(cave) ?? [cave],
    reasons,
  });
  const thing = cavesIn(thingFindings(known).placed).find((cave) => routes.get(cave)?.length);
  if (thing !== undefined) return to('rescue', thing, assess(known, thing).reasons);
  const roost = cavesIn(bats.placed & smell.clear & draft.clear).find((cave) => routes.has(cave));
  if (planOf(known.depth).chasm && roost !== undefined) {
    return to('ride', roost, [reasonAbout(known, 'bats', roost)]);
  }
  const safe = safeStep(known);
  const worthSniffing = (cave: number): boolean =>
    known.stale.includes(cave) && noteOn(known, cave).ahead.some((exit) => !has(smell.clear, exit));
  const next = [...routes.keys()].find((cave) => cave === safe || worthSniffing(cave));
  if (next === safe) return to('explore', safe, assess(known, safe).reasons);
  if (next !== undefined) return to('sniff', next);
  const deadly = smell.placed | draft.placed | bats.placed;
  const guess = [...routes.keys()].find((at) => !known.visited.includes(at) && !has(deadly, at));
  return to('guess', guess ?? known.exits[0] ?? known.cave);
}

/** What a careful player would do next, from the clues alone. The rescue comes before any shot. */
export function advise(known: Known): Advice {
  const walk = toWalk(known);
  return known.seeking && walk.purpose !== 'guess' ? walk : (toShoot(known) ?? walk);
}

const MOST_CLUES = 3;

/** The explored caves whose clues, side by side, lead to the advice. */
export function cluesBehind(known: Known, { purpose, cave, reasons }: Advice): number[] {
  if (purpose === 'sniff') return [cave];
  const cited = reasons.flatMap(({ at }) => at);
  const isPlain = reasons.every(
    ({ kind }) => kind === 'all-quiet' || kind === 'only-suspect' || kind === 'thing',
  );
  const beside = isPlain ? [] : neighbours(known, cave);
  return [...new Set([...beside, ...cited])].slice(0, MOST_CLUES);
}
