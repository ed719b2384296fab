import { placeAt } from '../chart';
import { neighbour } from '../grid';
import type { Direction } from '../grid';
import { scoreOf } from '../state';
import type { Known } from '../state';
import { SAFE } from './risks';
import type { Risks } from './risks';

/** A location that the player can walk to over visited ground, perhaps with a last step off it. */
export interface Destination {
  readonly to: number;
  readonly moves: number;
  /** Whether a known thief stands on the way, with something to steal. */
  readonly pastThief: boolean;
  /** The walk up to its last step, and that step; null for staying put. */
  readonly last: { readonly after: Destination; readonly direction: Direction } | null;
}

/**
 * Every location in reach, nearest first, but those that cost a gem after all that don't. No route
 * leads on past a living Otyugh, or past the way out, which would end the game.
 */
export function* destinationsOf(known: Known, risks: Risks): Generator<Destination> {
  const hasTreasure = scoreOf(known.treasure) > 0;
  const seen = new Set([known.position]);
  let queue: Destination[] = [{ to: known.position, moves: 0, pastThief: false, last: null }];
  while (queue.length > 0) {
    const thieves: Destination[] = [];
    for (const after of queue) {
      yield after;
      if (after.moves > 0 && (risks.otyugh(after.to) > SAFE || after.to === known.end)) continue;
      // A walk charts new places without weighing the risks again.
      const place = risks.places.get(after.to) ?? placeAt(known, after.to);
      for (const direction of place?.exits ?? []) {
        const to = neighbour(known.settings, after.to, direction);
        if (seen.has(to)) continue;
        seen.add(to);
        const isRobbed = hasTreasure && risks.places.get(to)?.thief === true;
        const pastThief = after.pastThief || isRobbed;
        const last = { after, direction };
        (isRobbed ? thieves : queue).push({ to, moves: after.moves + 1, pastThief, last });
      }
    }
    queue = thieves;
  }
}

/** The chance, roughly, that entering a location is death. */
export const dangerOf = (risks: Risks, index: number): number =>
  Math.max(risks.pit(index), risks.otyugh(index));

/** The first wanted destination that the clues prove safe. The search stops there. */
export function nearestSafe(
  known: Known,
  risks: Risks,
  isWanted: (index: number) => boolean,
): Destination | null {
  for (const destination of destinationsOf(known, risks)) {
    const { to, moves } = destination;
    if (isWanted(to) && (moves === 0 || dangerOf(risks, to) === SAFE)) return destination;
  }
  return null;
}

export function routeTo(destination: Destination): Direction[] {
  const route: Direction[] = [];
  for (let { last } = destination; last !== null; { last } = last.after) route.push(last.direction);
  return route.reverse();
}

/** The first of the destinations with the lowest cost. */
export function cheapest(
  destinations: readonly Destination[],
  cost: (destination: Destination) => number,
): Destination | undefined {
  return destinations.reduce<Destination | undefined>(
    (best, each) => (best === undefined || cost(each) < cost(best) ? each : best),
    undefined,
  );
}
