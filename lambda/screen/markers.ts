import type { Icon } from './artwork';
import { pointAt, towards } from './geometry';
import { CAVE_RADIUS } from './picture';
import type { Cell, Marker } from './picture';

const BADGE_SIZE = 29;

/** Where on a cell's rim each small mark sits, so that it is always found in the same place. */
const BEARINGS: Partial<Record<Icon, number>> = {
  smell: -50,
  'strong-smell': -50,
  'faint-smell': -50,
  'old-smell': -50,
  draft: 50,
  squeak: 100,
  growl: 0,
  start: -105,
  goal: -105,
  safe: -50,
  suspect: -50,
  ruby: -150,
  sapphire: 180,
  diamond: 150,
  arrow: 110,
};

export const isFigure = (icon: Icon): boolean => BEARINGS[icon] === undefined;

const LOOT: readonly Icon[] = ['ruby', 'sapphire', 'diamond', 'arrow'];

/** Figures stand side by side in the middle, as does loot when it has the floor to itself. */
export function markersAt(cell: Cell): Marker[] {
  const { marks } = cell;
  const figures = marks.filter(isFigure);
  const middle = figures.length > 0 ? figures : marks.filter((icon) => LOOT.includes(icon));
  const size = figures.length > 0 ? 68 - 9 * Math.min(middle.length, 3) : 40 - 5 * middle.length;
  const gap = Math.min(size * 0.75, 48 / Math.max(1, middle.length - 1));
  const inMiddle = middle.map((icon, at) => ({
    icon,
    size,
    ...pointAt(cell.x + gap * (at - (middle.length - 1) / 2), cell.y - 2),
  }));
  const rim = cell.kind === 'tunnel' && figures.length === 0 ? CAVE_RADIUS - 6 : CAVE_RADIUS + 3;
  const onRim = marks
    .filter((icon) => !middle.includes(icon))
    .map((icon) => ({
      icon,
      size: BADGE_SIZE,
      ...towards(cell, BEARINGS[icon] ?? 0, rim),
    }));
  return [...inMiddle, ...onRim];
}

/** The icons whose condition holds, in the order given. */
export const iconsWhere = (conditions: Partial<Record<Icon, boolean>>): Icon[] =>
  (Object.keys(conditions) as Icon[]).filter((icon) => conditions[icon]);
