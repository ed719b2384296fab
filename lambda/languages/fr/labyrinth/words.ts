import type { Direction, Offset } from '../../../games/labyrinth/grid';
import type { Items } from '../../../games/labyrinth/items';
import { GEMS } from '../../../games/labyrinth/state';
import type { Gem } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import { names } from '../names';
import { and, arrowCount, count, countFeminine, to } from '../words';

export const nameOf = (direction: Direction): string => names.directions[direction];

const WAYS: Readonly<Record<Direction, string>> = {
  north: 'le nord',
  east: "l'est",
  south: 'le sud',
  west: "l'ouest",
};

/** With its article, a voice can't take "est" for the verb. */
export const theWay = (direction: Direction): string => WAYS[direction];

/** "Au nord", "à l'est". */
export const toward = (direction: Direction): string => to(theWay(direction));

export const landmarkName = (landmark: Landmark): string => names.landmarks[landmark];

export const points = (amount: number): string => count(amount, 'point');

export function gems(amountOf: (gem: Gem) => number): string[] {
  return GEMS.filter((gem) => amountOf(gem) > 0).map((gem) =>
    count(amountOf(gem), names.gems[gem].one, names.gems[gem].many),
  );
}

export function things({ treasure, arrows }: Items): string {
  const quiver = arrows === 0 ? [] : [arrowCount(arrows)];
  return and([...gems((gem) => treasure.filter((each) => each === gem).length), ...quiver]);
}

/** "2 lignes au nord et une colonne à l'est", and empty for no distance at all. */
export function offsetWords({ south, east }: Offset): string {
  const parts = [
    south !== 0 &&
      `${countFeminine(Math.abs(south), 'ligne')} ${to(south > 0 ? WAYS.south : WAYS.north)}`,
    east !== 0 &&
      `${countFeminine(Math.abs(east), 'colonne')} ${to(east > 0 ? WAYS.east : WAYS.west)}`,
  ];
  return and(parts.filter((part) => part !== false));
}
