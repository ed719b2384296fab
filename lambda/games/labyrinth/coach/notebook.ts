import { here, isVisited } from '../chart';
import { areaOf, neighbour } from '../grid';
import type { Direction } from '../grid';
import type { Items } from '../items';
import type { Known } from '../state';
import { directionsTo, findPlace } from './places';
import type { Directions } from './places';
import { CERTAIN, SAFE, risksOf } from './risks';
import type { Risks } from './risks';
import { cheapest, dangerOf, destinationsOf } from './routes';
import type { Destination } from './routes';

/** The exits here that lead somewhere not yet visited. */
export const unexploredExits = (known: Known): Direction[] =>
  here(known).exits.filter(
    (exit) => !isVisited(known, neighbour(known.settings, known.position, exit)),
  );

/** Where a smell or a draft felt here may come from. */
export interface Source {
  readonly direction: Direction;
  /** In moves, not in the caves that an arrow counts. */
  readonly distance: 1 | 2;
  /** Never wrong when true. */
  readonly certain: boolean;
}

/** The route's last step takes the unexplored exit. */
export interface Unexplored extends Directions {
  /** What may lie through that exit. */
  readonly suspected: 'pit' | 'otyugh' | null;
}

export interface ItemsLeft extends Items, Directions {}

/** The route's last step enters the danger. */
export interface Danger extends Directions {
  /** Never wrong when true. */
  readonly certain: boolean;
}

export interface Summary {
  readonly visited: number;
  readonly locations: number;
  readonly otyughsKilled: number;
  /** Both are about the player's location, and empty if nothing is felt there. */
  readonly smell: readonly Source[];
  readonly draft: readonly Source[];
  /** Where the smell was strongest, unless that is here. */
  readonly smellElsewhere: Directions | null;
  /** The nearest of each, as far as it can be reached without passing an Otyugh. */
  readonly unexplored: Unexplored | null;
  readonly treasure: ItemsLeft | null;
  readonly arrows: ItemsLeft | null;
  readonly wayOut: Directions | null;
  /** The likeliest place for each. */
  readonly otyugh: Danger | null;
  readonly pit: Danger | null;
}

/** Certain ones first, then near ones. */
function sourcesOfSmell(known: Known, risks: Risks): Source[] {
  const { exits, smell } = here(known);
  if (smell === 'none') return [];
  // From two moves away, it takes two Otyughs to make a strong smell.
  const mayBeFar = smell === 'faint' || known.settings.otyughs - known.kills > 1;
  const sources = exits.flatMap((direction) => {
    const next = neighbour(known.settings, known.position, direction);
    const beyond = risks.linksOf(next).filter((index) => index !== known.position);
    const near = risks.otyugh(next);
    const far = Math.max(SAFE, ...beyond.map((index) => risks.otyugh(index)));
    const found: Source[] = [];
    if (near > SAFE) found.push({ direction, distance: 1, certain: near === CERTAIN });
    if (mayBeFar && (far > SAFE || risks.mayHideOtyugh(next))) {
      found.push({ direction, distance: 2, certain: far === CERTAIN });
    }
    return found;
  });
  if (smell === 'faint' && sources.length === 1) {
    return sources.map((source) => ({ ...source, certain: true }));
  }
  const proven = sources.filter(
    ({ certain, distance }) => certain && (smell === 'faint' || distance === 1),
  );
  // A faint smell is of one Otyugh, but a strong one may be of more than those proven.
  if (proven.length > 0 && smell === 'faint') return proven;
  const open = proven.length > 0 ? sources.filter(({ distance }) => distance === 1) : sources;
  return open.sort((a, b) => Number(b.certain) - Number(a.certain) || a.distance - b.distance);
}

const sourcesOfDraft = (known: Known, risks: Risks): Source[] =>
  here(known).exits.flatMap((direction) => {
    const risk = risks.pit(neighbour(known.settings, known.position, direction));
    return risk === SAFE ? [] : [{ direction, distance: 1, certain: risk === CERTAIN }];
  });

export function summarise(known: Known): Summary {
  const risks = risksOf(known);
  const destinations = [...destinationsOf(known, risks)];
  const directions = (to: Destination): Directions => directionsTo(known, risks, to);

  // The nearest exit that is safe, or else the least risky. Never a proven pit.
  const leastRiskyExit = (): Unexplored | null => {
    const fresh = destinations.filter(({ to }) => !risks.places.has(to) && risks.pit(to) < CERTAIN);
    const best = cheapest(fresh, ({ to }) => dangerOf(risks, to));
    if (best === undefined) return null;
    const [pit, otyugh] = [risks.pit(best.to), risks.otyugh(best.to)];
    const suspected = pit > otyugh ? 'pit' : otyugh > SAFE ? 'otyugh' : null;
    return { ...directions(best), suspected };
  };
  const nearestWith = (isWanted: (items: Items) => boolean): ItemsLeft | null => {
    for (const each of destinations) {
      const place = risks.places.get(each.to);
      if (place === undefined || !isWanted(place)) continue;
      if (each.moves > 0 && dangerOf(risks, each.to) > SAFE) continue;
      return { ...directions(each), treasure: place.treasure, arrows: place.arrows };
    }
    return null;
  };
  const likeliest = (danger: 'otyugh' | 'pit'): Danger | null => {
    const suspects = destinations.filter(({ to, moves }) => moves > 0 && risks[danger](to) > SAFE);
    const worst = cheapest(suspects, ({ to }) => -risks[danger](to));
    return worst ? { ...directions(worst), certain: risks[danger](worst.to) === CERTAIN } : null;
  };
  const smell = findPlace(known, risks, 'smell');
  const wayOut = findPlace(known, risks, 'way-out');
  return {
    visited: risks.places.size,
    locations: areaOf(known.settings),
    otyughsKilled: known.kills,
    smell: sourcesOfSmell(known, risks),
    draft: sourcesOfDraft(known, risks),
    smellElsewhere: smell && smell.moves > 0 ? directions(smell) : null,
    unexplored: leastRiskyExit(),
    treasure: nearestWith(({ treasure }) => treasure.length > 0),
    arrows: nearestWith(({ arrows }) => arrows > 0),
    wayOut: wayOut && directions(wayOut),
    otyugh: likeliest('otyugh'),
    pit: likeliest('pit'),
  };
}
