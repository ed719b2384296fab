import type { Landmark } from '../../landmarks';
import { isVisited, shotInto } from '../chart';
import { neighbour } from '../grid';
import type { Direction } from '../grid';
import { landmarkAt } from '../landmarks';
import type { Known } from '../state';
import { SAFE } from './risks';
import type { Risks } from './risks';
import { nearestSafe, routeTo } from './routes';
import type { Destination } from './routes';

/** A location that the player can ask to be taken to. */
export type PlaceName = 'start' | 'smell' | 'draft' | 'way-out' | Landmark;

/** A location told by a named one: at it, through one of its exits, or a step beyond that. */
export interface Bearing {
  readonly from: Landmark | 'start';
  readonly where: 'at' | Direction | 'near';
}

/** How to get somewhere, and what to call it. */
export interface Directions {
  /** Empty if the player is there. */
  readonly route: readonly Direction[];
  readonly bearing: Bearing | null;
  readonly pastThief: boolean;
}

const nameOf = (known: Known, index: number): Bearing['from'] | null =>
  landmarkAt(known, index) ?? (index === known.start ? 'start' : null);

function bearingOf(known: Known, risks: Risks, index: number): Bearing | null {
  const name = nameOf(known, index);
  if (name !== null) return { from: name, where: 'at' };
  for (const next of risks.linksOf(index)) {
    const from = nameOf(known, next);
    const exits = risks.places.get(next)?.exits;
    const direction = exits?.find((exit) => neighbour(known.settings, next, exit) === index);
    if (from !== null && direction !== undefined) return { from, where: direction };
  }
  const twoAway = risks.linksOf(index).flatMap((next) => risks.linksOf(next));
  const [from] = twoAway.flatMap((each) => nameOf(known, each) ?? []);
  return from === undefined ? null : { from, where: 'near' };
}

export const directionsTo = (known: Known, risks: Risks, destination: Destination): Directions => ({
  route: routeTo(destination),
  bearing: bearingOf(known, risks, destination.to),
  pastThief: destination.pastThief,
});

/** The nearest of the strongest smells. One noted before a kill counts only beside a suspect. */
function nearestSmell(known: Known, risks: Risks): Destination | null {
  const isSuspect = (index: number): boolean => risks.otyugh(index) > SAFE;
  const smells = (strength: 'strong' | 'faint') => (index: number) => {
    const place = risks.places.get(index);
    return place?.smell === strength && (!place.stale || risks.linksOf(index).some(isSuspect));
  };
  return nearestSafe(known, risks, smells('strong')) ?? nearestSafe(known, risks, smells('faint'));
}

/** Null unless the player has found the place, and knows a safe way to it. */
export function findPlace(known: Known, risks: Risks, name: PlaceName): Destination | null {
  const at = (location: number | null | undefined): Destination | null =>
    nearestSafe(known, risks, (index) => index === location);
  switch (name) {
    case 'smell':
      return nearestSmell(known, risks);
    case 'draft':
      return nearestSafe(known, risks, (index) => risks.places.get(index)?.draft === true);
    case 'start':
      return at(known.start);
    case 'way-out':
      return at(known.end);
    default:
      return at(known.landmarks[name]);
  }
}

export const nearestUnexplored = (known: Known, risks: Risks): Destination | null =>
  nearestSafe(known, risks, (index) => !isVisited(known, index));

/** Where an arrow has killed and the player has yet to look: it may be the way out. */
export const nearestKill = (known: Known, risks: Risks): Destination | null =>
  nearestSafe(known, risks, (index) => shotInto(known, index) === 'killed');
