import type { CaveTable } from '../caves';

/**
 * Five characters a cave: its three exits, then its place across and down. A zero is unknown.
 * It is this terse because two maps travel in every response, which Alexa limits to 24 kB.
 */
export type CaveMap = string;

export interface Place {
  readonly x: number;
  readonly y: number;
}

export const MOST_CAVES = 20;
/** Places are whole numbers inside this frame, whatever part of the map is known. */
export const MAP_WIDTH = 63;
export const MAP_HEIGHT = 51;
/** A chasm runs down the map here, with the start to its left. */
export const CHASM_X = 29;

const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_';
const EXITS = 3;
const ENTRY = EXITS + 2;

export const MAP_PATTERN = new RegExp(`^([0-9a-k]{${EXITS}}[\\w-]{2}){1,${MOST_CAVES}}$`);

export const caveCountOf = (map: CaveMap): number => map.length / ENTRY;

export const blankMap = (like: CaveMap): CaveMap => '0'.repeat(like.length);

export function makeMap(table: CaveTable, places: readonly Place[]): CaveMap {
  return places
    .flatMap(({ x, y }, at) => [...(table[at] ?? [])].sort((a, b) => a - b).concat(x, y))
    .map((value) => DIGITS[value])
    .join('');
}

function entryOf(map: CaveMap, cave: number): number[] {
  return Array.from(map.slice((cave - 1) * ENTRY, cave * ENTRY), (digit) => DIGITS.indexOf(digit));
}

export function exitsOn(map: CaveMap, cave: number): number[] {
  return entryOf(map, cave)
    .slice(0, EXITS)
    .filter((exit) => exit > 0);
}

export function placeOn(map: CaveMap, cave: number): Place | null {
  const [x = 0, y = 0] = entryOf(map, cave).slice(EXITS);
  return x > 0 ? { x, y } : null;
}

const TABLES = new WeakMap<object, CaveTable>();

/** The tunnels on a map, both ways: a cave that wasn't stood in leads back to those that were. */
export function tableOf(holder: { readonly map: CaveMap }): CaveTable {
  let table = TABLES.get(holder);
  if (table === undefined) {
    const caves = Array.from({ length: caveCountOf(holder.map) }, (_, at) => at + 1);
    const told = caves.map((cave) => exitsOn(holder.map, cave));
    table = told.map((exits, at) =>
      exits.length > 0 ? exits : caves.filter((from) => told[from - 1]?.includes(at + 1)),
    );
    TABLES.set(holder, table);
  }
  return table;
}

/** Copies what standing in `cave` shows: its tunnels, and where it and its exits lie. */
export function chart(known: CaveMap, whole: CaveMap, cave: number): CaveMap {
  const copy = (map: CaveMap, of: number, skip: number): CaveMap => {
    const [from, to] = [(of - 1) * ENTRY + skip, of * ENTRY];
    return map.slice(0, from) + whole.slice(from, to) + map.slice(to);
  };
  return exitsOn(whole, cave).reduce((map, exit) => copy(map, exit, EXITS), copy(known, cave, 0));
}
