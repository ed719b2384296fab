import { here, isVisited } from '../chart';
import { areaOf, neighbour } from '../grid';
import type { Direction } from '../grid';
import type { Items } from '../items';
import type { Known } from '../state';
import { CERTAIN, SAFE, risksOf } from './risks';
import type { Risks } from './risks';
import { cheapest, dangerOf, routeTo, destinationsOf } from './routes';
import type { Destination } from './routes';

export { advise } from './coach';
export type { Advice } from './coach';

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

export interface Unexplored {
  /** Its last step takes the unexplored exit. */
  readonly route: readonly Direction[];
  /** What may lie through that exit. */
  readonly suspected: 'pit' | 'otyugh' | null;
}

export interface ItemsLeft extends Items {
  /** Empty if it lies here. */
  readonly route: readonly Direction[];
}

export interface Summary {
  readonly visited: number;
  readonly locations: number;
  /** How many exits of visited locations lead somewhere new. */
  readonly unexploredExits: number;
  readonly otyughsKilled: number;
  /** Both are about the player's location, and empty if nothing is felt there. */
  readonly smell: readonly Source[];
  readonly draft: readonly Source[];
  /** The nearest of each, as far as it can be reached without passing an Otyugh. */
  readonly unexplored: Unexplored | null;
  readonly treasure: ItemsLeft | null;
  readonly arrows: ItemsLeft | null;
  /** Routes whose last step enters the nearest proven Otyugh's cave, and pit. */
  readonly otyugh: readonly Direction[] | null;
  readonly pit: readonly Direction[] | null;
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

/** The nearest unexplored exit that is safe, or else the least risky. Never a proven pit. */
function leastRiskyExit(ways: readonly Destination[], risks: Risks): Unexplored | null {
  const fresh = ways.filter(({ to }) => !risks.places.has(to) && risks.pit(to) !== CERTAIN);
  const way = cheapest(fresh, ({ to }) => dangerOf(risks, to));
  if (way === undefined) return null;
  const [pit, otyugh] = [risks.pit(way.to), risks.otyugh(way.to)];
  const suspected = pit > otyugh ? 'pit' : otyugh > SAFE ? 'otyugh' : null;
  return { route: routeTo(way), suspected };
}

export function summarise(known: Known): Summary {
  const risks = risksOf(known);
  const ways = destinationsOf(known, risks);
  const places = [...risks.places.values()];
  const nearestWith = (isWanted: (items: Items) => boolean): ItemsLeft | null => {
    for (const way of ways) {
      const place = risks.places.get(way.to);
      if (place === undefined || !isWanted(place)) continue;
      if (way.moves > 0 && dangerOf(risks, way.to) > SAFE) continue;
      return { route: routeTo(way), treasure: place.treasure, arrows: place.arrows };
    }
    return null;
  };
  const proven = (danger: 'otyugh' | 'pit'): Direction[] | null => {
    const way = ways.find(({ to, moves }) => moves > 0 && risks[danger](to) === CERTAIN);
    return way === undefined ? null : routeTo(way);
  };
  const leadsTo = places.flatMap(({ index }) => risks.linksOf(index));
  return {
    visited: places.length,
    locations: areaOf(known.settings),
    unexploredExits: leadsTo.filter((index) => !risks.places.has(index)).length,
    otyughsKilled: known.kills,
    smell: sourcesOfSmell(known, risks),
    draft: sourcesOfDraft(known, risks),
    unexplored: leastRiskyExit(ways, risks),
    treasure: nearestWith(({ treasure }) => treasure.length > 0),
    arrows: nearestWith(({ arrows }) => arrows > 0),
    otyugh: proven('otyugh'),
    pit: proven('pit'),
  };
}
