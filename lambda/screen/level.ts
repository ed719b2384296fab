import type { CavesByWarning } from '../games/levels/hazards';
import { MAP_HEIGHT, MAP_WIDTH, placeOn, tableOf } from '../games/levels/map';
import type { CaveMap as LevelMap } from '../games/levels/map';
import type { Icon } from './artwork';
import { drawCaves } from './cave-map';
import type { CaveMap } from './cave-map';
import { curveBetween } from './geometry';
import { iconsWhere } from './markers';
import type { Picture, Point } from './picture';

/** Picture units to one step of the generator's grid. */
export const SCALE = 15;

/** What is known of a generated level, in any game that is played on one. */
interface Level extends Pick<CaveMap, 'cave' | 'visited' | 'flight'> {
  readonly map: LevelMap;
  readonly warned: CavesByWarning;
}

export function placeIn({ map }: Level, cave: number): Point {
  const { x = 0, y = 0 } = placeOn(map, cave) ?? {};
  return { x: SCALE * x, y: SCALE * y };
}

const warningsHeardIn = ({ warned }: Level, cave: number): Icon[] =>
  iconsWhere({
    smell: warned.smell.includes(cave),
    draft: warned.draft.includes(cave),
    squeak: warned.bats.includes(cave),
  });

/** A cave that hasn't been heard of has no place, so nothing is drawn of it. */
export function drawLevel(
  level: Level,
  { aim, marksOf, ...rest }: Pick<CaveMap, 'aim' | 'isOver' | 'marksOf' | 'pressOf'>,
): Omit<Picture, 'panel'> {
  const placeOf = (cave: number): Point => placeIn(level, cave);
  const isPlaced = (cave: number): boolean => placeOn(level.map, cave) !== null;
  return {
    width: SCALE * MAP_WIDTH,
    height: SCALE * MAP_HEIGHT,
    ...drawCaves({
      ...level,
      ...rest,
      table: tableOf(level),
      charted: level.visited,
      flight: level.flight.filter(isPlaced),
      aim: aim && { ...aim, path: aim.path.filter(isPlaced) },
      placeOf,
      tunnelBetween: (from, to) => curveBetween(placeOf(from), placeOf(to)),
      marksOf: (cave) =>
        isPlaced(cave) ? [...marksOf(cave), ...warningsHeardIn(level, cave)] : [],
    }),
  };
}
