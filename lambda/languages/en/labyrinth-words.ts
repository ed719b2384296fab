import type { Direction, Offset } from '../../games/labyrinth/grid';
import type { Items } from '../../games/labyrinth/items';
import { GEMS } from '../../games/labyrinth/state';
import type { Gem } from '../../games/labyrinth/state';
import type { Landmark } from '../../games/landmarks';
import { names } from './names';
import { and, count } from './words';

export const nameOf = (direction: Direction): string => names.directions[direction];

export const landmarkName = (landmark: Landmark): string => names.landmarks[landmark];

export function gems(amountOf: (gem: Gem) => number): string[] {
  return GEMS.filter((gem) => amountOf(gem) > 0).map((gem) =>
    amountOf(gem) === 1 ? `a ${names.gems[gem].one}` : `${amountOf(gem)} ${names.gems[gem].many}`,
  );
}

export function things({ treasure, arrows }: Items): string {
  const quiver = arrows === 0 ? [] : [arrows === 1 ? 'an arrow' : `${arrows} arrows`];
  return and([...gems((gem) => treasure.filter((each) => each === gem).length), ...quiver]);
}

/** "2 rows north and 1 column east", and empty for no distance at all. */
export function offsetWords({ south, east }: Offset): string {
  const parts = [
    south !== 0 && `${count(Math.abs(south), 'row')} ${nameOf(south > 0 ? 'south' : 'north')}`,
    east !== 0 && `${count(Math.abs(east), 'column')} ${nameOf(east > 0 ? 'east' : 'west')}`,
  ];
  return and(parts.filter((part) => part !== false));
}
