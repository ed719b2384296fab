import type { Direction, Offset } from '../../../games/labyrinth/grid';
import type { Items } from '../../../games/labyrinth/items';
import { GEMS } from '../../../games/labyrinth/state';
import type { Gem } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import { names } from '../names';
import { and, count, NOUNS } from '../words';

export const nameOf = (direction: Direction): string => names.directions[direction];

/** "al norte", which is both where a thing lies and which way to go. */
export const toward = (direction: Direction): string => `al ${nameOf(direction)}`;

export const landmarkName = (landmark: Landmark): string => names.landmarks[landmark];

export function gems(amountOf: (gem: Gem) => number): string[] {
  return GEMS.filter((gem) => amountOf(gem) > 0).map((gem) =>
    count(amountOf(gem), { ...names.gems[gem], isFeminine: false }),
  );
}

export function things({ treasure, arrows }: Items): string {
  const quiver = arrows === 0 ? [] : [count(arrows, NOUNS.arrow)];
  return and([...gems((gem) => treasure.filter((each) => each === gem).length), ...quiver]);
}

/** "2 filas al norte y una columna al este", and empty for no distance at all. */
export function offsetWords({ south, east }: Offset): string {
  const ways = names.directions;
  const parts = [
    south !== 0 && `${count(Math.abs(south), NOUNS.row)} al ${south > 0 ? ways.south : ways.north}`,
    east !== 0 && `${count(Math.abs(east), NOUNS.column)} al ${east > 0 ? ways.east : ways.west}`,
  ];
  return and(parts.filter((part) => part !== false));
}
