import type { Icon } from './artwork';
import { bearingOf, pointAt, towards } from './geometry';
import { CAVE_RADIUS } from './picture';
import type { Cell, Link, Marker, Search } from './picture';

const BADGE_SIZE = 29;

/** Degrees of a rim that a badge keeps between itself and another, and a passage's mouth. */
const BADGE_GAP = 44;
const MOUTH_GAP = 30;
/** Turns from a badge's own bearing, the least first. */
const DETOURS = Array.from({ length: 72 }, (_, at) => 5 * Math.ceil(at / 2) * (at % 2 ? 1 : -1));

/** Where on a cell's rim each small mark sits if there is room, so that it is easy to find. */
const BEARINGS: Partial<Record<Icon, number>> = {
  smell: -50,
  'strong-smell': -50,
  'faint-smell': -50,
  'old-smell': -50,
  draft: 50,
  squeak: 100,
  growl: 135,
  waterfall: 50,
  'thing-heard': -105,
  start: -105,
  goal: -105,
  safe: -50,
  suspect: -50,
  miss: -50,
  ruby: -150,
  sapphire: 180,
  diamond: 150,
  arrow: 110,
};

export const isFigure = (icon: Icon): boolean => BEARINGS[icon] === undefined;

/** Beside a stolen thing in a panel, for screens that have no room for the words. */
export const SEARCH_MARKS: Readonly<Record<Search['status'], Icon>> = {
  sought: 'suspect',
  heard: 'thing-heard',
  rescued: 'safe',
  left: 'lost-star',
};

const LOOT: readonly Icon[] = ['ruby', 'sapphire', 'diamond', 'arrow'];

const angleBetween = (a: number, b: number): number =>
  180 - Math.abs((Math.abs(a - b) % 360) - 180);

/** The bearings at which passages meet a cell. */
function mouthsOf(cell: Cell, links: readonly Link[]): number[] {
  return links.flatMap(({ from, to, kind, start, via, end }) => {
    if (from === to) return [];
    if (from === cell.id) return [bearingOf(start, via ?? end)];
    return to === cell.id && kind !== 'wrapping' ? [bearingOf(end, via ?? start)] : [];
  });
}

/** Badges never cover each other, and leave the passages clear while there is room. */
function bearingsFor(badges: readonly Icon[], mouths: readonly number[]): number[] {
  const taken: number[] = [];
  for (const icon of badges) {
    const own = BEARINGS[icon] ?? 0;
    const nearest = (avoided: readonly number[]): number | undefined =>
      DETOURS.find(
        (turn) =>
          taken.every((other) => angleBetween(own + turn, other) >= BADGE_GAP) &&
          avoided.every((mouth) => angleBetween(own + turn, mouth) >= MOUTH_GAP),
      );
    const detour = nearest(mouths) ?? nearest([]);
    // A crowded rim is shared out evenly.
    if (detour === undefined) return badges.map((_, at) => 45 + (360 * at) / badges.length);
    taken.push(own + detour);
  }
  return taken;
}

/** Figures stand side by side in the middle, as does loot when it has the floor to itself. */
function markersAt(cell: Cell, links: readonly Link[]): Marker[] {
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
  const badges = marks.filter((icon) => !middle.includes(icon));
  if (badges.length === 0) return inMiddle;
  // A cave's number stands below whoever is in it.
  const number = cell.kind === 'numbered' && figures.length > 0 ? [170, 190] : [];
  const bearings = bearingsFor(badges, [...mouthsOf(cell, links), ...number]);
  const onRim = badges.map((icon, at) => ({
    icon,
    size: BADGE_SIZE,
    ...towards(cell, bearings[at] ?? 0, CAVE_RADIUS + 3),
  }));
  return [...inMiddle, ...onRim];
}

export const markersOf = (cells: readonly Cell[], links: readonly Link[]): Marker[] =>
  cells.flatMap((cell) => markersAt(cell, links));

/** The icons whose condition holds, in the order given. */
export const iconsWhere = (conditions: Partial<Record<Icon, boolean>>): Icon[] =>
  (Object.keys(conditions) as Icon[]).filter((icon) => conditions[icon]);
