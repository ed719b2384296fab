import type { Shape } from './artwork';
import {
  along,
  bearingOf,
  discAt,
  distance,
  pathOf,
  pathThrough,
  pointAt,
  towards,
} from './geometry';
import { CAVE_RADIUS, widthOf } from './picture';
import type { Caption, Cell, Curve, Link, Picture, Point, Trail } from './picture';

const ORIGIN: Point = { x: 0, y: 0 };
const TUNNEL_WIDTH = 14;
const CORNERS = 10;
/** How far each corner of a chamber juts out. Each chamber starts at its own place in the list. */
const JUTS = [2, -2, 3, 0, -3, 2, 1, -2, 4, -1, 1, -3, 3];
const GLOW_RADII = [210, 176, 146, 120, 97, 77, 60];
const STONES = ['l9-7 11 3 2 8-14 3z', 'l6-9 7 8-4 4z', 'l12-4 9 5-7 5-10-1z', 'l4-5 6 2-2 6z'];
const STONE_COUNT = 22;

const isChamber = ({ kind }: Cell): boolean => kind === 'numbered' || kind === 'cave';

interface Rim {
  /** The first corner, from the cell's middle, and the path onward from it. */
  readonly first: Point;
  readonly onward: string;
}

/** A rim depends only on its cell's number and size, so there are few, and each is made once. */
const RIMS = new Map<number, Rim>();

function rimOf(id: number, radius: number): Rim {
  const corners = Array.from({ length: CORNERS }, (_, corner) => {
    const jut = JUTS[(Math.abs(id) * 5 + corner) % JUTS.length] ?? 0;
    return towards(ORIGIN, (360 / CORNERS) * corner + 3 * jut + 7 * id, radius * (1 + jut / 40));
  });
  return { first: corners[0] ?? ORIGIN, onward: pathThrough(corners).replace(/^[^l]*/, '') };
}

function outlineOf(cell: Cell): string {
  const key = 2 * cell.id + Number(isChamber(cell));
  const rim = RIMS.get(key) ?? rimOf(cell.id, isChamber(cell) ? CAVE_RADIUS : 23);
  RIMS.set(key, rim);
  return `M${Math.round(cell.x + rim.first.x)} ${Math.round(cell.y + rim.first.y)}${rim.onward}z`;
}

/** Scenery, spread evenly by steps that never repeat. It depends on the picture's size alone. */
function stonesIn({ width, height }: Picture): string {
  return Array.from({ length: STONE_COUNT }, (_, at) => {
    const { x, y } = pointAt(width * ((0.1 + at * 0.7549) % 1), height * ((0.2 + at * 0.5698) % 1));
    return `M${x} ${y}${STONES[at % STONES.length]}`;
  }).join('');
}

const arrowhead = (tip: Point, back: number, size: number): string =>
  `${pathThrough([tip, towards(tip, back - 28, size), towards(tip, back + 28, size)])}z`;

/** The share of the way along a curve that is so far from its end. */
function shareShortOf(curve: Curve, short: number): number {
  let share = 1;
  while (share > 0.1 && distance(along(curve, share), curve.end) < short) share -= 0.01;
  return share;
}

function headOf(curve: Curve, short: number, size: number): string {
  const tip = along(curve, shareShortOf(curve, short));
  return arrowhead(tip, bearingOf(tip, along(curve, shareShortOf(curve, short + size))), size);
}

/** A flight is dashed and an aim is solid, so that they differ by more than colour. */
function shaftOf(trail: Trail): string {
  const first = 1 - shareShortOf({ ...trail, start: trail.end, end: trail.start }, CAVE_RADIUS - 8);
  const span = shareShortOf(trail, CAVE_RADIUS + 4) - first;
  const count = Math.min(8, Math.ceil((span * distance(trail.start, trail.end)) / 24));
  const at = (part: number): Point => along(trail, first + (span * part) / Math.max(1, count));
  const parts = Array.from({ length: count }, (_, part) => part);
  if (trail.kind === 'aim') return pathThrough([at(0), ...parts.map((part) => at(part + 1))]);
  return parts.map((part) => pathThrough([at(part), at(part + 0.65)])).join('');
}

function trailShapes(trails: readonly Trail[]): Shape[] {
  const colour = trails.some(({ kind }) => kind === 'aim') ? 'blood' : 'bone';
  return [
    { path: trails.map(shaftOf).join(''), colour, stroke: 6 },
    { path: trails.map((trail) => headOf(trail, CAVE_RADIUS - 10, 24)).join(''), colour },
  ];
}

/** Curved tunnels are drawn in two layers, so that where they cross one passes over the other. */
function layerOf({ start, via, end }: Link): number {
  if (via === null) return 0;
  return Math.sin(((bearingOf(start, via) - bearingOf(start, end)) * Math.PI) / 180) > 0 ? 1 : -1;
}

function tunnelShapes(links: readonly Link[]): Shape[] {
  const oneWay = links.filter(({ kind }) => kind === 'one-way');
  const twoWay = links.filter(({ kind }) => kind !== 'one-way');
  const paths = (some: readonly Link[]): string => some.map(pathOf).join('');
  return [
    { path: paths(oneWay), colour: 'ledge', stroke: 4 },
    ...[-1, 1, 0].flatMap((layer): Shape[] => {
      const path = paths(twoWay.filter((link) => layerOf(link) === layer));
      return [
        { path, colour: 'ledge', stroke: TUNNEL_WIDTH + 7 },
        { path, colour: 'floor', stroke: TUNNEL_WIDTH },
      ];
    }),
    { path: paths(twoWay.filter(({ lit }) => lit)), colour: 'ember', stroke: TUNNEL_WIDTH },
    { path: paths(oneWay.filter(({ lit }) => lit)), colour: 'leather', stroke: 8 },
  ];
}

/** Arrowheads on the tunnels that run one way, and on those that leave by an edge. */
function signShapes(links: readonly Link[]): Shape[] {
  const signs = (lit: boolean): string =>
    links
      .filter((link) => link.lit === lit && link.kind !== 'two-way')
      .map((link) =>
        link.kind === 'one-way'
          ? headOf(link, CAVE_RADIUS + 2, lit ? 22 : 15)
          : arrowhead(
              towards(link.end, bearingOf(link.start, link.end), 14),
              bearingOf(link.end, link.start),
              24,
            ),
      )
      .join('');
  return [
    { path: signs(false), colour: 'ash' },
    { path: signs(true), colour: 'torch' },
  ];
}

/** A disc for a number, and a strip for a name. */
function plateUnder(caption: Caption): string {
  if (caption.text.length <= 2) return discAt(caption, 17);
  const [width, height] = [Math.round(widthOf(caption)), caption.size + 4];
  const { x, y } = pointAt(caption.x - width / 2, caption.y - height / 2);
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

/** The rock, the torchlight and the arrows' trails, from back to front. */
export function terrainOf(picture: Picture): Shape[] {
  const { overview, cells, links, trails, captions, player } = picture;
  if (overview) return [...overview];
  const outlines = (wanted: (cell: Cell) => boolean): string =>
    cells
      .filter((cell) => cell.kind !== 'edge' && wanted(cell))
      .map(outlineOf)
      .join('');
  const explored = outlines((cell) => cell.status !== 'seen' && isChamber(cell));
  const unexplored = outlines(({ status, kind }) => status === 'seen' && kind !== 'tunnel');
  const bends = cells
    .filter(({ kind }) => kind === 'tunnel')
    .map((cell) => discAt(cell, 11))
    .join('');
  // A number that has stood aside may lie over a tunnel or a trail.
  const tags = captions.filter((caption) => !cells.some((cell) => distance(cell, caption) === 0));
  const shapes: Shape[] = [
    { path: stonesIn(picture), colour: 'rock', opacity: 0.7 },
    ...(picture.scenery ?? []),
    { path: explored, colour: 'rock', stroke: 46, opacity: 0.45 },
    { path: explored, colour: 'rock', stroke: 25 },
    { path: explored, colour: 'ledge', stroke: 9 },
    { path: bends, colour: 'ledge', stroke: 7 },
    ...tunnelShapes(links),
    { path: bends, colour: 'floor' },
    { path: explored, colour: 'floor' },
    { path: unexplored, colour: 'ledge', stroke: 6 },
    { path: unexplored, colour: 'ink' },
    { path: outlines(({ status }) => status === 'here'), colour: 'ember' },
    ...GLOW_RADII.map((radius): Shape => ({
      path: discAt(player, radius),
      colour: 'flame',
      opacity: 0.035,
    })),
    { path: outlines(({ press }) => press !== null), colour: 'torch', stroke: 3 },
    ...signShapes(links),
    ...trailShapes(trails),
    { path: tags.map(plateUnder).join(''), colour: 'ink' },
  ];
  return shapes.filter(({ path }) => path !== '');
}
