import { areaOf, bitOf, directionsIn, isTunnel, neighbour } from './grid';
import type { Direction, Shape } from './grid';
import { packItems, unpackItems } from './items';
import type { Items } from './items';
import { mapLayer, valueAt, withValue } from './layer';
import { OTYUGH_STATES, SHOT_RESULTS, SMELLS } from './state';
import type { Chart, Known, OtyughState, ShotResult, Smell } from './state';

/** A visited location, as the player last found it. */
export interface Place extends Items {
  readonly index: number;
  readonly kind: 'cave' | 'tunnel';
  readonly exits: readonly Direction[];
  readonly smell: Smell;
  /** An Otyugh has died since this smell was noted, so it may have faded. */
  readonly stale: boolean;
  readonly draft: boolean;
  readonly thief: boolean;
  readonly otyugh: OtyughState | null;
  /** Only ever the one that the player fell into. */
  readonly pit: boolean;
}

// `chart.exits` holds the exits, which are 0 until a visit, and two flags.
const EXITS = 0b1111;
const DRAFT = 16;
const THIEF = 32;
// `chart.otyughs` holds the smell, a flag and the Otyugh met; before a visit, an arrow's result.
const SMELL = 0b11;
const STALE = 4;
const OTYUGH = 8;

export function blankChart(shape: Shape): Chart {
  const blank = '0'.repeat(areaOf(shape));
  return { exits: blank, otyughs: blank, items: blank };
}

/** The exits as bits, and 0 for a location not yet visited. */
export const chartedExits = ({ chart }: Known, index: number): number =>
  valueAt(chart.exits, index) & EXITS;

export const isVisited = (known: Known, index: number): boolean => chartedExits(known, index) !== 0;

function readPlace(known: Known, index: number): Place {
  const { chart } = known;
  const ways = valueAt(chart.exits, index);
  const traces = valueAt(chart.otyughs, index);
  const exits = directionsIn(ways);
  const { treasure, arrows } = unpackItems(valueAt(chart.items, index));
  return {
    index,
    kind: isTunnel(exits) ? 'tunnel' : 'cave',
    exits,
    smell: SMELLS[traces & SMELL] ?? 'none',
    stale: (traces & STALE) !== 0,
    draft: (ways & DRAFT) !== 0,
    thief: (ways & THIEF) !== 0,
    otyugh: traces < OTYUGH ? null : (OTYUGH_STATES[Math.floor(traces / OTYUGH) - 1] ?? null),
    pit: known.outcome === 'fell' && index === known.position,
    treasure,
    arrows,
  };
}

/** Null until the player has been there. */
export const placeAt = (known: Known, index: number): Place | null =>
  isVisited(known, index) ? readPlace(known, index) : null;

export const here = (known: Known): Place => readPlace(known, known.position);

/** Row by row. */
export function visitedPlaces(known: Known): Place[] {
  const places: Place[] = [];
  for (let index = 0; index < areaOf(known.settings); index++) {
    if (isVisited(known, index)) places.push(readPlace(known, index));
  }
  return places;
}

/** The exit that leads to the previous location. */
export const wayBack = (known: Known): Direction | null =>
  here(known).exits.find(
    (exit) => neighbour(known.settings, known.position, exit) === known.previous,
  ) ?? null;

/**
 * What became of the last arrow to enter this unvisited location with one cave left to fly. It
 * landed here, unless this is a tunnel.
 */
export const shotInto = (known: Known, index: number): ShotResult | null =>
  isVisited(known, index) ? null : (SHOT_RESULTS[valueAt(known.chart.otyughs, index) - 1] ?? null);

export const withShotInto = (chart: Chart, index: number, result: ShotResult): Chart => ({
  ...chart,
  otyughs: withValue(chart.otyughs, index, SHOT_RESULTS.indexOf(result) + 1),
});

export function withPlace(chart: Chart, place: Omit<Place, 'kind' | 'pit'>): Chart {
  const { index, exits, draft, thief, smell, stale, otyugh } = place;
  const flags = (draft ? DRAFT : 0) | (thief ? THIEF : 0);
  const ways = exits.reduce((bits, exit) => bits | bitOf(exit), flags);
  const met = otyugh === null ? 0 : (OTYUGH_STATES.indexOf(otyugh) + 1) * OTYUGH;
  return {
    exits: withValue(chart.exits, index, ways),
    otyughs: withValue(chart.otyughs, index, SMELLS.indexOf(smell) | (stale ? STALE : 0) | met),
    items: withValue(chart.items, index, packItems(place)),
  };
}

/** After a kill, any smell noted so far may have been the dead Otyugh's. */
export const withStaleSmells = (known: Known): Chart => ({
  ...known.chart,
  otyughs: mapLayer(known.chart.otyughs, (traces, index) =>
    isVisited(known, index) && (traces & SMELL) !== 0 ? traces | STALE : traces,
  ),
});
