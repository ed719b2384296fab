import type { Gems, GridDistance, Things } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Gem } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import { names } from '../names';
import { and, count, NOUNS } from '../words';

export const nameOf = (direction: Direction): string => names.directions[direction];

/** "al norte", which is both where a thing lies and which way to go. */
export const toward = (direction: Direction): string => `al ${nameOf(direction)}`;

export const landmarkName = (landmark: Landmark): string => names.landmarks[landmark];

export const countGems = (amount: number, gem: Gem): string =>
  count(amount, { ...names.gems[gem], isFeminine: false });

export const gems = (held: Gems): string[] => held.map(({ gem, amount }) => countGems(amount, gem));

export function things({ gems: held, arrows, worth }: Things): string {
  const quiver = arrows === 0 ? [] : [count(arrows, NOUNS.arrow)];
  return and([
    ...gems(held),
    ...quiver,
    ...(worth ? [`${count(worth, NOUNS.point)} en gemas`] : []),
  ]);
}

/** "2 filas al norte y una columna al este", and empty for no distance at all. */
export function distanceWords(distance: GridDistance): string {
  return and(
    distance.map(
      ({ amount, unit, direction }) => `${count(amount, NOUNS[unit])} ${toward(direction)}`,
    ),
  );
}
