import { GEMS } from './state';
import type { Gem } from './state';

/** What lies in one location: at most one gem of each kind, and up to three arrows. */
export interface Items {
  readonly treasure: readonly Gem[];
  readonly arrows: number;
}

/** Each gem has a bit, and the arrows are counted above them. */
const ARROW = 8;

export const packItems = ({ treasure, arrows }: Items): number =>
  treasure.reduce((value, gem) => value | (1 << GEMS.indexOf(gem)), arrows * ARROW);

export const unpackItems = (value: number): Items => ({
  treasure: GEMS.filter((_, bit) => (value & (1 << bit)) !== 0),
  arrows: Math.floor(value / ARROW),
});

export const hasItems = ({ treasure, arrows }: Items): boolean => treasure.length > 0 || arrows > 0;
