import type { Gems, GridDistance, Things } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Gem } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import { names } from '../names';
import { and, arrowCount, count, countFeminine, to } from '../words';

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

export const gemCount = (gem: Gem, amount: number): string =>
  count(amount, names.gems[gem].one, names.gems[gem].many);

export const gems = (held: Gems): string[] => held.map(({ gem, amount }) => gemCount(gem, amount));

export function things({ gems: held, arrows, worth }: Things): string {
  const quiver = arrows === 0 ? [] : [arrowCount(arrows)];
  return and([...gems(held), ...quiver, ...(worth ? [`un butin de ${points(worth)}`] : [])]);
}

const UNITS = { row: 'ligne', column: 'colonne' } as const;

/** "2 lignes au nord et une colonne à l'est", and empty for no distance at all. */
export function distanceWords(distance: GridDistance): string {
  return and(
    distance.map(
      ({ amount, unit, direction }) => `${countFeminine(amount, UNITS[unit])} ${toward(direction)}`,
    ),
  );
}
