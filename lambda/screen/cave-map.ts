import type { Aim } from '../dialog/caves/aim';
import { cavesOf, exitsOf } from '../games/caves';
import type { CaveTable, Warning } from '../games/caves';
import type { Icon } from './artwork';
import { curveBetween } from './geometry';
import { isFigure, markersOf } from './markers';
import { CAVE_RADIUS } from './picture';
import type { Caption, Curve, Link, NumberedCell, Picture, Point, Press, Trail } from './picture';

/** What a game of numbered caves supplies to have its map drawn. */
export interface CaveMap {
  /** A tunnel that its far end doesn't list too is drawn as one-way. */
  readonly table: CaveTable;
  readonly cave: number;
  readonly visited: readonly number[];
  /** The caves whose tunnels are drawn. */
  readonly charted: readonly number[];
  /** The cave that the last arrow left, then each cave that it entered. */
  readonly flight: readonly number[];
  readonly aim: Aim | null;
  readonly isOver: boolean;
  readonly placeOf: (cave: number) => Point;
  readonly tunnelBetween: (from: number, to: number) => Curve;
  readonly marksOf: (cave: number) => Icon[];
  /** What a touch on a cave means, in a game where that isn't a move along a tunnel. */
  readonly pressOf?: (cave: number) => Press | null;
}

type Leg = readonly [from: number, to: number];

const legsOf = (caves: readonly number[]): Leg[] =>
  caves
    .slice(1)
    .map((to, at): Leg => [caves[at] ?? to, to])
    .filter(([from, to]) => from !== to);

export const warningIcons = (warnings: readonly Warning[]): Icon[] =>
  warnings.map((warning) => (warning === 'bats' ? 'squeak' : warning));

/** The tunnels out of the charted caves, and those that the last arrow took. */
function linksOf({ table, cave, charted, flight, isOver, tunnelBetween }: CaveMap): Link[] {
  const heard = charted.flatMap((from) => exitsOf(table, from).map((to): Leg => [from, to]));
  const links = new Map<string, Link>();
  for (const [near, far] of [...heard, ...legsOf(flight)]) {
    const twoWay = exitsOf(table, far).includes(near);
    const [from, to] = twoWay && far < near ? [far, near] : [near, far];
    links.set(`${from}-${to}`, {
      from,
      to,
      kind: twoWay ? 'two-way' : 'one-way',
      lit: !isOver && (from === cave || (twoWay && to === cave)),
      ...tunnelBetween(from, to),
    });
  }
  return [...links.values()];
}

const leadsTo = (links: readonly Link[], cave: number): number[] =>
  links
    .filter(({ from, to, kind }) => from === cave || (to === cave && kind === 'two-way'))
    .map(({ from, to }) => (from === cave ? to : from))
    .sort((a, b) => a - b);

/** An aim through no discovered tunnel is drawn as a leap, whether or not there is one. */
function trailsOf(map: CaveMap, links: readonly Link[]): Trail[] {
  const { cave, aim, flight, placeOf, tunnelBetween } = map;
  const kind = aim === null ? 'flight' : 'aim';
  return legsOf(aim === null ? flight : [cave, ...aim.path]).map(([from, to]) => ({
    kind,
    ...(leadsTo(links, from).includes(to)
      ? tunnelBetween(from, to)
      : curveBetween(placeOf(from), placeOf(to), CAVE_RADIUS)),
  }));
}

/** A cave's number stands aside for whoever is in it. */
function captionOf({ id, x, y, marks, status, press }: NumberedCell): Caption {
  const text = String(id);
  if (marks.some(isFigure)) return { text, x, y: y + CAVE_RADIUS + 5, size: 24, colour: 'bone' };
  return { text, x, y, size: 34, colour: status === 'seen' && press === null ? 'ash' : 'bone' };
}

export function drawCaves(map: CaveMap): Omit<Picture, 'width' | 'height' | 'panel'> {
  const { table, visited, aim, placeOf } = map;
  const links = linksOf(map);
  const exits = map.isOver ? [] : exitsOf(table, map.cave);
  const {
    pressOf = (cave): Press | null => (exits.includes(cave) ? { kind: 'move', cave } : null),
  } = map;
  const named = new Set([
    ...links.flatMap(({ from, to }) => [from, to]),
    ...exits,
    ...(aim?.path ?? []),
  ]);
  const cells = cavesOf(table)
    .map((cave): NumberedCell => ({
      kind: 'numbered',
      id: cave,
      ...placeOf(cave),
      status: cave === map.cave ? 'here' : visited.includes(cave) ? 'visited' : 'seen',
      press: pressOf(cave),
      marks: map.marksOf(cave),
      exits: leadsTo(links, cave),
    }))
    .filter(({ id, marks }) => named.has(id) || marks.some((mark) => mark !== 'safe'));
  return {
    player: placeOf(map.cave),
    cells,
    links,
    trails: trailsOf(map, links),
    markers: markersOf(cells, links),
    captions: cells.map(captionOf),
  };
}
