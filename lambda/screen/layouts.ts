import type { CaveSystem } from '../games/wumpus/caves';
import { curveBetween, pointAt } from './geometry';
import type { Curve, Point } from './picture';

export const HUNT_WIDTH = 900;
export const HUNT_HEIGHT = 720;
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

function torus(cave: number): Point {
  const turn = 72 * (cave - 1);
  if (cave <= 5) return onRing(305, turn);
  if (cave <= 10) return onRing(305, turn + 36);
  return onRing(150, cave <= 15 ? turn + 180 : turn - 144);
}

// prettier-ignore
const DENDRITE: readonly (readonly [number, number])[] = [
  [150, 80], [65, 240], [65, 480], [150, 640], [205, 230],
  [205, 490], [270, 360], [440, 80], [370, 210], [390, 350],
  [510, 370], [530, 510], [460, 640], [630, 360], [695, 230],
  [695, 490], [750, 80], [835, 240], [835, 480], [750, 640],
];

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
      return pointAt(...(DENDRITE[cave - 1] ?? [0, 0]));
    case 'lattice':
      return inFives(cave, [[305, 0], [305, 36], [120, 36], [200, 0]]);
  }
}

export function tunnelBetween(system: CaveSystem, from: number, to: number): Curve {
  return curveBetween(placeOf(system, from), placeOf(system, to));
}
