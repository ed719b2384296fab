import { LANDMARKS } from '../../landmarks';
import type { Landmark } from '../../landmarks';
import { isAlive } from '../dungeon';
import { areaOf, offsetBetween } from '../grid';
import type { Offset } from '../grid';
import type { Revealed } from '../reveal';
import type { Known } from '../state';
import { CERTAIN, risksOf } from './risks';

const THINGS = ['otyugh', 'pit', 'thief', 'treasure', 'arrows'] as const;
export type Thing = (typeof THINGS)[number];

/** Where one kind of thing is from the player: the nearest few, and how many more there are. */
export interface Sighting {
  readonly what: 'start' | 'way-out' | Landmark | Thing;
  readonly offsets: readonly Offset[];
  readonly others: number;
}

const MOST_LISTED = 4;

function holdsByChart(known: Known): (index: number) => Record<Thing, boolean> {
  const risks = risksOf(known);
  return (index) => {
    const place = risks.places.get(index);
    return {
      otyugh: risks.otyugh(index) === CERTAIN,
      pit: risks.pit(index) === CERTAIN,
      thief: place?.thief ?? false,
      treasure: (place?.treasure.length ?? 0) > 0,
      arrows: (place?.arrows ?? 0) > 0,
    };
  };
}

/** The map as a list: what the player has found or proved, or else all that has been revealed. */
export function sightingsOf(known: Known, revealed: Revealed | null): Sighting[] {
  const everywhere = Array.from({ length: areaOf(known.settings) }, (_, index) => index);
  const contents =
    revealed?.cells.map((cell) => ({
      ...cell,
      otyugh: isAlive(cell.otyugh),
      treasure: cell.treasure.length > 0,
      arrows: cell.arrows > 0,
    })) ?? everywhere.map(holdsByChart(known));
  const sighting = (
    what: Sighting['what'],
    ...indexes: (number | null | undefined)[]
  ): Sighting => {
    const span = ({ south, east }: Offset): number => Math.abs(south) + Math.abs(east);
    const all = indexes
      .filter((index) => typeof index === 'number')
      .map((index) => offsetBetween(known.settings, known.position, index))
      .sort((a, b) => span(a) - span(b));
    return {
      what,
      offsets: all.slice(0, MOST_LISTED),
      others: Math.max(0, all.length - MOST_LISTED),
    };
  };
  const { end, landmarks } = revealed ?? known;
  return [
    sighting('start', known.start),
    sighting('way-out', end),
    ...LANDMARKS.map((name) => sighting(name, landmarks[name])),
    ...THINGS.map((thing) => sighting(thing, ...everywhere.filter((at) => contents[at]?.[thing]))),
  ].filter(({ offsets }) => offsets.length > 0);
}
