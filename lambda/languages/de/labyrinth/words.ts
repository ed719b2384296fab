import type { Gems, GridDistance, Things } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import { names } from '../names';
import { ARROW, COLUMN, GEM_NOUNS, POINT, ROW } from '../nouns';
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

export function gems(held: Gems, inCase: Case = 'Akkusativ'): string[] {
  return held.map(({ gem, amount }) => count(amount, GEM_NOUNS[gem], inCase));
}

export function things({ gems: held, arrows, worth }: Things, inCase: Case = 'Akkusativ'): string {
  const quiver = arrows === 0 ? [] : [count(arrows, ARROW, inCase)];
  const treasure = worth ? [`Schätze für ${count(worth, POINT)}`] : [];
  return and([...gems(held, inCase), ...quiver, ...treasure]);
}

const UNITS = { row: ROW, column: COLUMN } as const;

/** "2 Reihen nördlich und eine Spalte östlich", and empty for no distance at all. */
export function distanceWords(distance: GridDistance): string {
  return and(
    distance.map(
      ({ amount, unit, direction }) => `${count(amount, UNITS[unit])} ${sideOf(direction)}`,
    ),
  );
}
