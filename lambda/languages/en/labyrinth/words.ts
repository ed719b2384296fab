import type { Gems, GridDistance, Things } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Gem } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import { names } from '../names';
import { and, count } from '../words';

export const nameOf = (direction: Direction): string => names.directions[direction];

export const landmarkName = (landmark: Landmark): string => names.landmarks[landmark];

export const aGem = (gem: Gem): string => `a ${names.gems[gem].one}`;

export function gems(held: Gems): string[] {
  return held.map(({ gem, amount }) =>
    amount === 1 ? aGem(gem) : `${amount} ${names.gems[gem].many}`,
  );
}

export function things({ gems: held, arrows, worth }: Things): string {
  const quiver = arrows === 0 ? [] : [arrows === 1 ? 'an arrow' : `${arrows} arrows`];
  return and([...gems(held), ...quiver, ...(worth ? [`treasure worth ${worth}`] : [])]);
}

const UNITS = { row: 'row', column: 'column' } as const;

/** "2 rows north and 1 column east", and empty for no distance at all. */
export function distanceWords(distance: GridDistance): string {
  return and(
    distance.map(
      ({ amount, unit, direction }) => `${count(amount, UNITS[unit])} ${nameOf(direction)}`,
    ),
  );
}
