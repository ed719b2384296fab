import { visitedPlaces } from '../games/labyrinth/chart';
import type { Place } from '../games/labyrinth/chart';
import { isAlive } from '../games/labyrinth/dungeon';
import { colOf, crossesEdge, isTunnel, neighbour, OPPOSITE, rowOf } from '../games/labyrinth/grid';
import type { Direction } from '../games/labyrinth/grid';
import { landmarkAt } from '../games/labyrinth/landmarks';
import type { Revealed } from '../games/labyrinth/reveal';
import type { Known } from '../games/labyrinth/state';

/** A location shows the first of its marks that fit, in this order. */
export const MAP_SYMBOLS = {
  player: '@',
  wayOut: 'E',
  pit: 'P',
  otyugh: 'M',
  beholder: 'B',
  thief: 'T',
  treasure: '$',
  arrows: 'a',
  deadOtyugh: 'x',
  draft: '~',
  strongSmell: 'S',
  faintSmell: 's',
  start: '*',
  landmark: '#',
  cave: 'O',
  tunnel: '+',
  unexplored: '?',
} as const;

/** The ends of passages that wrap round to the far edge. */
export const WRAP_SYMBOLS: Readonly<Record<Direction, string>> = {
  north: '^',
  east: '>',
  south: 'v',
  west: '<',
};

/** Up to this many rows and columns, a location has room for three marks. */
const MOST_ROOMY = 12;

/** A revealed map shows every location, with the dangers themselves and not their warnings. */
function placesOn(known: Known, revealed: Revealed | null): Place[] {
  if (revealed === null) return visitedPlaces(known);
  return revealed.cells.map((cell, index) => {
    const kind = isTunnel(cell.exits) ? 'tunnel' : 'cave';
    return { ...cell, index, kind, smell: 'none', stale: false, draft: false };
  });
}

function marksOf(known: Known, revealed: Revealed | null, place: Place): string[] {
  const isThere = {
    player: place.index === known.position,
    wayOut: place.index === (revealed ?? known).end,
    pit: place.pit,
    otyugh: isAlive(place.otyugh),
    beholder: revealed?.cells[place.index]?.beholder ?? false,
    thief: place.thief,
    treasure: place.treasure.length > 0,
    arrows: place.arrows > 0,
    deadOtyugh: place.otyugh === 'dead',
    draft: place.draft,
    // A smell noted before a kill may be gone.
    strongSmell: place.smell === 'strong' && !place.stale,
    faintSmell: place.smell === 'faint' && !place.stale,
    start: place.index === known.start,
    landmark: landmarkAt(revealed ?? known, place.index) !== null,
  };
  const names = Object.keys(isThere) as (keyof typeof isThere)[];
  return names.filter((name) => isThere[name]).map((name) => MAP_SYMBOLS[name]);
}

/** A roomy cave is in brackets, and a roomy tunnel is a length of passage. */
function roomyCell({ kind, exits }: Place, marks: readonly string[]): string {
  const [first = '', second = '', third = ''] = marks;
  if (kind === 'cave')
    return `(${second === '' ? ` ${first || ' '} ` : first + second + (third || ' ')})`;
  const west = exits.includes('west') ? '-' : ' ';
  const east = exits.includes('east') ? '-' : ' ';
  const middle =
    second === '' ? west + (first || MAP_SYMBOLS.tunnel) + east : first + second + (third || east);
  return west + middle + east;
}

const spanOf = (numbers: readonly number[]): number =>
  Math.max(...numbers) - Math.min(...numbers) + 1;

/** The explored part of the labyrinth in plain ASCII, north at the top, at most 73 columns wide. */
export function textMap(known: Known, revealed: Revealed | null = null): string {
  const shape = known.settings;
  const places = placesOn(known, revealed);
  const visited = new Set(places.map(({ index }) => index));
  const unexplored = places
    .flatMap(({ index, exits }) => exits.map((exit) => neighbour(shape, index, exit)))
    .filter((index) => !visited.has(index));
  const shown = [...visited, ...unexplored];
  const isRoomy = [rowOf, colOf].every(
    (of) => spanOf(shown.map((index) => of(shape, index))) <= MOST_ROOMY,
  );

  // Each location's centre is this far from the passages to its east and west.
  const reach = isRoomy ? 3 : 1;
  const lines = Array.from({ length: 2 * shape.rows + 1 }, () =>
    new Array<string>(2 * reach * shape.cols + 1).fill(' '),
  );
  const write = (index: number, down: number, across: number, text: string): void => {
    const column = reach * (2 * colOf(shape, index) + 1) + across;
    lines[2 * rowOf(shape, index) + 1 + down]?.splice(column, text.length, ...text);
  };
  const drawExit = (index: number, exit: Direction): void => {
    const isUpright = exit === 'north' || exit === 'south';
    const sign = exit === 'north' || exit === 'west' ? -1 : 1;
    const symbol = crossesEdge(shape, index, exit) ? WRAP_SYMBOLS[exit] : isUpright ? '|' : '-';
    write(index, isUpright ? sign : 0, isUpright ? 0 : sign * reach, symbol);
    if (!isUpright) write(index, 0, sign > 0 ? 1 : 1 - reach, '-'.repeat(reach - 1));
  };

  for (const { index, exits } of places) {
    for (const exit of exits) {
      drawExit(index, exit);
      drawExit(neighbour(shape, index, exit), OPPOSITE[exit]);
    }
  }
  for (const index of unexplored) write(index, 0, 0, MAP_SYMBOLS.unexplored);
  for (const place of places) {
    const marks = marksOf(known, revealed, place);
    const cell = isRoomy ? roomyCell(place, marks) : (marks[0] ?? MAP_SYMBOLS[place.kind]);
    write(place.index, 0, 1 - reach, cell);
  }
  return crop(lines.map((line) => line.join('').trimEnd()));
}

function crop(lines: readonly string[]): string {
  const drawn = lines.slice(lines.findIndex(Boolean), lines.map(Boolean).lastIndexOf(true) + 1);
  const margin = Math.min(...drawn.filter(Boolean).map((line) => line.search(/\S/)));
  return drawn.map((line) => line.slice(margin)).join('\n');
}
