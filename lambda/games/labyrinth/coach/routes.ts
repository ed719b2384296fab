import { neighbour } from '../grid';
import type { Direction } from '../grid';
import type { Known } from '../state';
import type { Risks } from './risks';

/** A shortest walk from the player over visited ground, perhaps with a last step off it. */
export interface Destination {
  readonly to: number;
  readonly moves: number;
  /** The walk up to its last step, and that step; null for staying put. */
  readonly last: { readonly after: Destination; readonly direction: Direction } | null;
}

/** The way to every location in reach, nearest first. None leads on past a living Otyugh. */
export function destinationsOf(known: Known, risks: Risks): Destination[] {
  const ways: Destination[] = [{ to: known.position, moves: 0, last: null }];
  const seen = new Set([known.position]);
  for (const after of ways) {
    if (after.moves > 0 && risks.otyugh(after.to) > 0) continue;
    for (const direction of risks.places.get(after.to)?.exits ?? []) {
      const to = neighbour(known.settings, after.to, direction);
      if (seen.has(to)) continue;
      seen.add(to);
      ways.push({ to, moves: after.moves + 1, last: { after, direction } });
    }
  }
  return ways;
}

export function routeTo(way: Destination): Direction[] {
  const route: Direction[] = [];
  for (let { last } = way; last !== null; { last } = last.after) route.push(last.direction);
  return route.reverse();
}

/** The chance, roughly, that entering a location is death. */
export const dangerOf = (risks: Risks, index: number): number =>
  Math.max(risks.pit(index), risks.otyugh(index));

/** The first of the ways with the lowest cost. */
export function cheapest(
  ways: readonly Destination[],
  cost: (way: Destination) => number,
): Destination | undefined {
  return ways.reduce<Destination | undefined>(
    (best, way) => (best === undefined || cost(way) < cost(best) ? way : best),
    undefined,
  );
}
