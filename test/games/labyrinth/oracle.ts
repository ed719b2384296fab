// The rules worked out again from the export alone, with none of the engine's code.
import type { ExportedDungeon } from '../../../lambda/games/labyrinth/dungeon';

const STEPS: Record<string, [number, number]> = { N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] };
export const BACK: Record<string, string> = { N: 'S', E: 'W', S: 'N', W: 'E' };

export const initial = (direction: string) => direction[0]!.toUpperCase();

/** NaN if it leaves a grid that does not wrap. */
export function next(
  { rows, cols, wrapping }: ExportedDungeon,
  from: number,
  exit: string,
): number {
  const [row, col] = [Math.floor(from / cols) + STEPS[exit]![0], (from % cols) + STEPS[exit]![1]];
  if (!wrapping && (row < 0 || col < 0 || row === rows || col === cols)) return NaN;
  return ((row + rows) % rows) * cols + ((col + cols) % cols);
}

export function distances(
  map: ExportedDungeon,
  from: number,
  avoidPits = false,
): Map<number, number> {
  const found = new Map([[from, 0]]);
  for (const [at, moves] of found) {
    for (const exit of map.cells[at]!.exits) {
      const to = next(map, at, exit);
      if (!found.has(to) && !(avoidPits && map.cells[to]!.pit)) found.set(to, moves + 1);
    }
  }
  return found;
}

/** The caves that an arrow would pass, in order, were it to fly for five. */
export function cavesInLine(map: ExportedDungeon, from: number, exit: string): number[] {
  const caves: number[] = [];
  for (let at = from, heading = exit; caves.length < 5 && map.cells[at]!.exits.includes(heading);) {
    at = next(map, at, heading);
    const { exits } = map.cells[at]!;
    if (exits.length === 2) heading = exits.replace(BACK[heading]!, '');
    else caves.push(at);
  }
  return caves;
}

export function smellAt(map: ExportedDungeon, at: number, living: number[]) {
  const from = distances(map, at);
  const near = living.map((otyugh) => from.get(otyugh)!).filter((moves) => moves <= 2);
  if (near.length === 0) return 'none';
  return near.length === 1 && near[0] === 2 ? 'faint' : 'strong';
}

/** Every way in which the dungeon breaks the rules or the settings. */
export function faultsOf(map: ExportedDungeon, asked: Record<string, number | boolean>): string[] {
  const { cells, start, end } = map;
  const count = (test: (cell: (typeof cells)[number]) => boolean) => cells.filter(test).length;
  const caves = count(({ exits }) => exits.length !== 2);
  const [first, last] = [cells[start]!, cells[end]!];
  const fromStart = distances(map, start);
  const share = (whole: number, name: string) => Math.ceil((whole * Number(asked[name])) / 100);
  const rules = {
    size:
      map.rows === asked.rows && map.cols === asked.cols && cells.length === map.rows * map.cols,
    wrapping: map.wrapping === asked.wrapping,
    twoWay: cells.every(({ exits }, at) =>
      [...exits].every((exit) => cells[next(map, at, exit)]?.exits.includes(BACK[exit]!)),
    ),
    connected: fromStart.size === cells.length,
    passages:
      cells.map(({ exits }) => exits).join('').length / 2 ===
      cells.length - 1 + Number(asked.interconnectivity),
    endsAreCaves: first.exits.length !== 2 && last.exits.length !== 2,
    fiveApart: fromStart.get(end)! >= 5,
    routeAvoidsPits: distances(map, start, true).has(end),
    safeStart: !first.otyugh && !first.pit && !first.thief && !first.beholder,
    guardedEnd: last.otyugh,
    otyughs: count(({ otyugh }) => otyugh) === asked.otyughs,
    pits: count(({ pit }) => pit) === asked.pits,
    thieves: count(({ thief }) => thief) === asked.thieves,
    beholders: count(({ beholder }) => beholder) === asked.beholders,
    treasure: count(({ treasure }) => treasure.length > 0) === share(caves, 'treasure'),
    arrows: count(({ arrows }) => arrows > 0) === share(cells.length, 'arrows'),
    bareTunnels:
      count((cell) => cell.exits.length === 2 && (cell.otyugh || cell.treasure.length > 0)) === 0,
    emptyPits: count(({ pit, otyugh, thief }) => pit && (otyugh || thief)) === 0,
  };
  return Object.entries(rules).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}
