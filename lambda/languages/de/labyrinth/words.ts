import type { Direction, Offset } from '../../../games/labyrinth/grid';
import type { Items } from '../../../games/labyrinth/items';
import { GEMS } from '../../../games/labyrinth/state';
import type { Gem } from '../../../games/labyrinth/state';
import { names } from '../names';
import { ARROW, COLUMN, GEM_NOUNS, ROW } from '../nouns';
import { and, count } from '../words';
import type { Case } from '../words';

export const nameOf = (direction: Direction): string => names.directions[direction];

const SIDES: Readonly<Record<Direction, string>> = {
  north: 'nördlich',
  east: 'östlich',
  south: 'südlich',
  west: 'westlich',
};

export const sideOf = (direction: Direction): string => SIDES[direction];

export function gems(amountOf: (gem: Gem) => number, inCase: Case = 'Akkusativ'): string[] {
  return GEMS.filter((gem) => amountOf(gem) > 0).map((gem) =>
    count(amountOf(gem), GEM_NOUNS[gem], inCase),
  );
}

export function things({ treasure, arrows }: Items, inCase: Case = 'Akkusativ'): string {
  const quiver = arrows === 0 ? [] : [count(arrows, ARROW, inCase)];
  return and([...gems((gem) => treasure.filter((each) => each === gem).length, inCase), ...quiver]);
}

/** "2 Reihen nördlich und eine Spalte östlich", and empty for no distance at all. */
export function offsetWords({ south, east }: Offset): string {
  const parts = [
    south !== 0 && `${count(Math.abs(south), ROW)} ${south > 0 ? SIDES.south : SIDES.north}`,
    east !== 0 && `${count(Math.abs(east), COLUMN)} ${east > 0 ? SIDES.east : SIDES.west}`,
  ];
  return and(parts.filter((part) => part !== false));
}
