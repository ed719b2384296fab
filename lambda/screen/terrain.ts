import type { Shape } from './artwork';
import { along, bearingOf, discAt, distance, pathOf, pathThrough, towards } from './geometry';
import { CAVE_RADIUS } from './picture';
import type { Cell, Curve, Picture, Point } from './picture';

const TUNNEL_WIDTH = 14;
const CORNERS = 10;
/** How far each corner of a chamber juts out. Each chamber starts at its own place in the list. */
const JUTS = [2, -2, 3, 0, -3, 2, 1, -2, 4, -1, 1, -3, 3];

function radiusOf({ kind }: Cell): number {
  return kind === 'numbered' || kind === 'cave' ? CAVE_RADIUS : kind === 'tunnel' ? 12 : 20;
}

function chamberOf(cell: Cell): string {
  const radius = radiusOf(cell);
  if (cell.kind === 'tunnel') return discAt(cell, radius);
  const corners = Array.from({ length: CORNERS }, (_, corner) => {
    const jut = JUTS[(Math.abs(cell.id) * 5 + corner) % JUTS.length] ?? 0;
    return towards(cell, (360 / CORNERS) * corner + 3 * jut + 7 * cell.id, radius * (1 + jut / 40));
  });
  return `${pathThrough(corners)}z`;
}

/** An arrowhead on the curve, whose tip stops `short` of the end. */
function headOf(curve: Curve, short: number, size: number): string {
  const share = 1 - short / distance(curve.start, curve.end);
  const tip = along(curve, share);
  const back = bearingOf(tip, along(curve, share - 0.15));
  return `${pathThrough([tip, towards(tip, back - 28, size), towards(tip, back + 28, size)])}z`;
}

function dashesOf(curve: Curve): string {
  const length = distance(curve.start, curve.end);
  const clear = (CAVE_RADIUS - 4) / length;
  const count = Math.min(6, Math.max(1, Math.round((length - 2 * CAVE_RADIUS) / 24)));
  const step = (1 - 2 * clear - 12 / length) / count;
  return Array.from({ length: count }, (_, dash) =>
    pathThrough([along(curve, clear + step * dash), along(curve, clear + step * (dash + 0.65))]),
  ).join('');
}

function glowAt(player: Point): Shape[] {
  return [170, 125, 88, 60].map((radius) => ({
    path: discAt(player, radius),
    colour: 'flame',
    opacity: 0.07,
  }));
}

/** The rock, the torchlight and the arrows' trails, from back to front. */
export function terrainOf({ cells, links, trails, player }: Picture): Shape[] {
  const chambers = (wanted: (cell: Cell) => boolean): string =>
    cells.filter(wanted).map(chamberOf).join('');
  const tunnels = links.map(pathOf).join('');
  const explored = chambers(({ status, kind }) => status !== 'seen' && kind !== 'edge');
  const unexplored = chambers(({ status, kind }) => status === 'seen' && kind !== 'edge');
  const heads = links
    .filter(({ kind }) => kind === 'one-way')
    .map((link) => headOf(link, CAVE_RADIUS + 4, 20));
  const shapes: Shape[] = [
    { path: tunnels, colour: 'ledge', stroke: TUNNEL_WIDTH + 8 },
    { path: explored, colour: 'ledge', stroke: 10 },
    { path: tunnels, colour: 'floor', stroke: TUNNEL_WIDTH },
    { path: explored, colour: 'floor' },
    { path: unexplored, colour: 'ledge', stroke: 6 },
    { path: unexplored, colour: 'ink' },
    ...glowAt(player),
    { path: chambers(({ press }) => press !== null), colour: 'torch', stroke: 3 },
    { path: heads.join(''), colour: 'ash' },
    { path: trails.map(dashesOf).join(''), colour: 'bone', stroke: 5 },
    { path: trails.map((trail) => headOf(trail, CAVE_RADIUS - 8, 22)).join(''), colour: 'bone' },
  ];
  return shapes.filter(({ path }) => path !== '');
}
