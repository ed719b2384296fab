import { neighbour } from '../grid';
import type { Direction } from '../grid';
import type { Known } from '../state';
import type { Suspects } from './suspects';

/** A shortest walk from the player over visited ground, perhaps with a last step off it. */
export interface Way {
  readonly to: number;
  readonly moves: number;
  /** The walk up to its last step, and that step; null for staying put. */
  readonly last: { readonly after: Way; readonly direction: Direction } | null;
}

/** The way to every location in reach, nearest first. None leads on past a living Otyugh. */
export function waysFrom(known: Known, suspects: Suspects): Way[] {
  const ways: Way[] = [{ to: known.position, moves: 0, last: null }];
  const seen = new Set([known.position]);
  for (const after of ways) {
    if (after.moves > 0 && suspects.otyugh(after.to) > 0) continue;
    for (const direction of suspects.places.get(after.to)?.exits ?? []) {
      const to = neighbour(known.settings, after.to, direction);
      if (seen.has(to)) continue;
      seen.add(to);
      ways.push({ to, moves: after.moves + 1, last: { after, direction } });
    }
  }
  return ways;
}

export function routeAlong(way: Way): Direction[] {
  const route: Direction[] = [];
  for (let { last } = way; last !== null; { last } = last.after) route.push(last.direction);
  return route.reverse();
}

/** The chance, roughly, that entering a location is death. */
export const dangerOf = (suspects: Suspects, index: number): number =>
  Math.max(suspects.pit(index), suspects.otyugh(index));

/** The first of the ways with the lowest cost. */
export function cheapest(ways: readonly Way[], cost: (way: Way) => number): Way | undefined {
  return ways.reduce<Way | undefined>(
    (best, way) => (best === undefined || cost(way) < cost(best) ? way : best),
    undefined,
  );
}
