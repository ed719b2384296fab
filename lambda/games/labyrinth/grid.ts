/** Clockwise. A direction's position here is its bit in a saved set of exits. */
export const DIRECTIONS = ['north', 'east', 'south', 'west'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  east: 'west',
  south: 'north',
  west: 'east',
};

/** Locations are numbered from 0, row by row, from the north-west corner. */
export interface Shape {
  readonly rows: number;
  readonly cols: number;
  readonly wrapping: boolean;
}

export const areaOf = ({ rows, cols }: Shape): number => rows * cols;
export const rowOf = ({ cols }: Shape, index: number): number => Math.floor(index / cols);
export const colOf = ({ cols }: Shape, index: number): number => index % cols;

/** The next location that way, passage or not. Past an edge, it is the one on the far side. */
export function neighbour({ rows, cols }: Shape, index: number, direction: Direction): number {
  switch (direction) {
    case 'north':
      return index < cols ? index + (rows - 1) * cols : index - cols;
    case 'east':
      return index % cols === cols - 1 ? index + 1 - cols : index + 1;
    case 'south':
      return (index + cols) % (rows * cols);
    case 'west':
      return index % cols === 0 ? index - 1 + cols : index - 1;
  }
}

export function crossesEdge(shape: Shape, index: number, direction: Direction): boolean {
  const next = neighbour(shape, index, direction);
  return direction === 'north' || direction === 'west' ? next > index : next < index;
}

export const bitOf = (direction: Direction): number =>
  direction === 'north' ? 1 : direction === 'east' ? 2 : direction === 'south' ? 4 : 8;

export const directionsIn = (bits: number): Direction[] =>
  DIRECTIONS.filter((direction) => (bits & bitOf(direction)) !== 0);

export const isTunnel = (exits: readonly Direction[]): boolean => exits.length === 2;

/** The way on for whatever came into a tunnel on this heading. */
export const roundTheBend = (exits: readonly Direction[], heading: Direction): Direction =>
  exits.find((exit) => exit !== OPPOSITE[heading]) ?? heading;

/** So many rows and columns from one location to another. North and west are negative. */
export interface Offset {
  readonly south: number;
  readonly east: number;
}

export const offsetBetween = (shape: Shape, from: number, to: number): Offset => ({
  south: rowOf(shape, to) - rowOf(shape, from),
  east: colOf(shape, to) - colOf(shape, from),
});
