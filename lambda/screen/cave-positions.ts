import type { CaveSystem } from '../games/wumpus/systems';
import { curveBetween, distance, pointAt } from './geometry';
import type { Curve, Point } from './picture';

export const HUNT_WIDTH = 950;
export const HUNT_HEIGHT = 770;
/** Screens are wider than they are tall, so rings are drawn as ovals. */
const STRETCH = 1.25;

function onRing(radius: number, degrees: number, drop = 0): Point {
  const angle = (degrees * Math.PI) / 180;
  return pointAt(
    HUNT_WIDTH / 2 + STRETCH * radius * Math.sin(angle),
    HUNT_HEIGHT / 2 + drop - radius * Math.cos(angle),
  );
}

/** For systems of five like groups of four: each member's radius and angle in the first group. */
function inFives(cave: number, group: readonly (readonly [number, number])[]): Point {
  const [radius = 0, degrees = 0] = group[(cave - 1) % 4] ?? [];
  return onRing(radius, degrees + 72 * Math.floor((cave - 1) / 4));
}

function dodecahedron(cave: number): Point {
  const drop = 30;
  if (cave <= 5) return onRing(330, 72 * (cave - 1), drop);
  if (cave <= 15) return onRing(cave % 2 === 0 ? 215 : 192, 36 * (cave - 8), drop);
  return onRing(88, 72 * (cave - 18) + 36, drop);
}

/** The radius and first angle of four rings of five, placed so that straight tunnels stay apart. */
// prettier-ignore
const TORUS: readonly (readonly [number, number])[] = [[335, 0], [306, 49], [211, 169], [103, 219]];

function torus(cave: number): Point {
  const [radius = 0, degrees = 0] = TORUS[Math.floor((cave - 1) / 5)] ?? [];
  return onRing(radius, degrees + 72 * ((cave - 1) % 5));
}

/** In this order round a ring, every cave leads one and five places on, and four places back. */
function lattice(cave: number): Point {
  const places = -5 * ((cave - 1) % 4) - 4 * Math.floor((cave - 1) / 4);
  return onRing(325, 18 * places);
}

// prettier-ignore
const DENDRITE: readonly (readonly [number, number])[] = [
  [150, 80], [65, 240], [65, 480], [150, 640], [205, 230],
  [205, 490], [270, 360], [440, 80], [370, 210], [390, 350],
  [510, 370], [530, 510], [460, 640], [630, 360], [695, 230],
  [695, 490], [750, 80], [835, 240], [835, 480], [750, 640],
];

function dendrite(cave: number): Point {
  const [x = 0, y = 0] = DENDRITE[cave - 1] ?? [];
  return { x: x + 25, y: y + 25 };
}

// prettier-ignore
export function placeOf(system: CaveSystem, cave: number): Point {
  switch (system) {
    case 'dodecahedron':
      return dodecahedron(cave);
    case 'mobius':
      return inFives(cave, [[305, 18], [180, 18], [305, 54], [180, 54]]);
    case 'beads':
      return inFives(cave, [[250, -23], [300, 0], [160, 0], [250, 23]]);
    case 'torus':
      return torus(cave);
    case 'dendrite':
      return dendrite(cave);
    case 'lattice':
      return lattice(cave);
  }
}

/** The lattice's long tunnels bow towards the middle of the map, to miss other caves. */
function bowOf(system: CaveSystem, length: number): number {
  return system === 'lattice' && length > 200 ? -0.12 * length : 0;
}

export function tunnelBetween(system: CaveSystem, from: number, to: number): Curve {
  // Working on a true circle gives every tunnel of a kind the same curve.
  const rounded = ({ x, y }: Point): Point => ({
    x: (x - HUNT_WIDTH / 2) / STRETCH,
    y: y - HUNT_HEIGHT / 2,
  });
  const [start, end] = [placeOf(system, from), placeOf(system, to)];
  const [near, far] = [rounded(start), rounded(end)];
  const isClockwise = near.x * far.y > near.y * far.x;
  const bow = bowOf(system, distance(near, far));
  const { via } = curveBetween(near, far, isClockwise ? -bow : bow);
  return {
    start,
    via: via && pointAt(HUNT_WIDTH / 2 + STRETCH * via.x, HUNT_HEIGHT / 2 + via.y),
    end,
  };
}
