import type { Dice } from '../random';
import { DIRECTIONS, OPPOSITE, areaOf, bitOf, crossesEdge, neighbour } from './grid';
import type { Direction, Shape } from './grid';

/** Each location's exits, as bits. */
export type Maze = number[];

/** Bit n is set if n has exactly two bits, and so is the exits of a tunnel. */
const TUNNELS = 0b0001_0110_0110_1000;

export const isCave = (maze: Maze, index: number): boolean =>
  (TUNNELS & (1 << (maze[index] ?? 0))) === 0;

export const cavesOf = (maze: Maze): number[] =>
  maze.map((_, index) => index).filter((index) => isCave(maze, index));

const isOpen = (maze: Maze, index: number, direction: Direction): boolean =>
  ((maze[index] ?? 0) & bitOf(direction)) !== 0;

/** Opens a wall or closes a passage, and tells how many more caves that makes. */
function toggle(shape: Shape, maze: Maze, from: number, direction: Direction): number {
  const to = neighbour(shape, from, direction);
  const before = Number(isCave(maze, from)) + Number(isCave(maze, to));
  maze[from] = (maze[from] ?? 0) ^ bitOf(direction);
  maze[to] = (maze[to] ?? 0) ^ bitOf(OPPOSITE[direction]);
  return Number(isCave(maze, from)) + Number(isCave(maze, to)) - before;
}

function wallsOf(shape: Shape): { from: number; direction: Direction }[] {
  const walls = [];
  for (let from = 0; from < areaOf(shape); from++) {
    for (const direction of ['east', 'south'] as const) {
      if (shape.wrapping || !crossesEdge(shape, from, direction)) walls.push({ from, direction });
    }
  }
  return walls;
}

/** A spanning tree by randomised Kruskal, and `interconnectivity` of the walls that it left. */
export function makeMaze(shape: Shape, interconnectivity: number, dice: Dice): Maze {
  const maze: Maze = new Array<number>(areaOf(shape)).fill(0);
  const leaders = maze.map((_, index) => index);
  const leaderOf = (index: number): number => {
    let at = index;
    while (leaders[at] !== at) at = leaders[at] = leaders[leaders[at] ?? at] ?? at;
    return at;
  };
  const spare = [];
  for (const wall of dice.shuffle(wallsOf(shape))) {
    const near = leaderOf(wall.from);
    const far = leaderOf(neighbour(shape, wall.from, wall.direction));
    if (near === far) spare.push(wall);
    else toggle(shape, maze, wall.from, wall.direction);
    leaders[near] = far;
  }
  for (const wall of dice.shuffle(spare).slice(0, interconnectivity)) {
    toggle(shape, maze, wall.from, wall.direction);
  }
  return maze;
}

const SHIFTS_PER_LOCATION = 40;
/** A square's four sides are two exits of its north-west corner and two of its south-east. */
const EAST_AND_SOUTH = 0b0110;
const WEST_AND_NORTH = 0b1001;
const LONE_WALL: Readonly<Record<number, Direction>> = {
  1: 'north',
  2: 'east',
  4: 'south',
  8: 'west',
};

function toggleSide(
  shape: Shape,
  maze: Maze,
  northWest: number,
  southEast: number,
  side: Direction,
): number {
  return toggle(shape, maze, side === 'east' || side === 'south' ? northWest : southEast, side);
}

/**
 * Turns tunnels into caves until there are enough, or the effort is spent. Where three sides of
 * a square of locations are passages, the wall can shift to another side without cutting anything
 * off or changing the number of passages. A shift that loses a cave is undone.
 */
export function addCaves(shape: Shape, maze: Maze, wanted: number, dice: Dice): void {
  let caves = cavesOf(maze).length;
  for (let left = SHIFTS_PER_LOCATION * maze.length; left > 0 && caves < wanted; left--) {
    const northWest = left % maze.length;
    const southEast = neighbour(shape, neighbour(shape, northWest, 'east'), 'south');
    const walls =
      (~(maze[northWest] ?? 0) & EAST_AND_SOUTH) | (~(maze[southEast] ?? 0) & WEST_AND_NORTH);
    const wall = LONE_WALL[walls];
    if (wall === undefined) continue;
    const passage = dice.pick(DIRECTIONS);
    const gain =
      toggleSide(shape, maze, northWest, southEast, wall) +
      toggleSide(shape, maze, northWest, southEast, passage);
    if (gain >= 0) caves += gain;
    else {
      toggleSide(shape, maze, northWest, southEast, wall);
      toggleSide(shape, maze, northWest, southEast, passage);
    }
  }
}

/** The shortest ways out from one location, by breadth-first search. */
export interface Distances {
  /** Nearest first. */
  readonly reached: readonly number[];
  readonly moves: readonly number[];
  readonly cameFrom: readonly number[];
}

export function distancesFrom(shape: Shape, maze: Maze, origin: number): Distances {
  const moves = maze.map(() => -1);
  const cameFrom = [...moves];
  const reached = [origin];
  moves[origin] = 0;
  for (const from of reached) {
    for (const direction of DIRECTIONS) {
      if (!isOpen(maze, from, direction)) continue;
      const to = neighbour(shape, from, direction);
      if (moves[to] !== -1) continue;
      moves[to] = (moves[from] ?? 0) + 1;
      cameFrom[to] = from;
      reached.push(to);
    }
  }
  return { reached, moves, cameFrom };
}
