import type { CaveTable } from '../caves';

// The loops here count, because an iterator is slow until V8 has optimised it, as in a cold start.

/** Caves 1 to 30 as the bits of one number, because dealing a fair level tries thousands of deals. */
export type CaveSet = number;

export const NO_CAVES: CaveSet = 0;
export const EVERY_CAVE: CaveSet = 0x7fff_fffe;

export const only = (cave: number): CaveSet => 1 << cave;

export const has = (set: CaveSet, cave: number): boolean => (set & only(cave)) !== 0;

export function setOf(caves: readonly number[]): CaveSet {
  let set = NO_CAVES;
  for (let at = 0; at < caves.length; at++) set |= 1 << (caves[at] as number);
  return set;
}

export const lowestOf = (set: CaveSet): number => 31 - Math.clz32(set & -set);

/** In rising order. */
export function cavesIn(set: CaveSet): number[] {
  const caves: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) caves.push(lowestOf(rest));
  return caves;
}

export function sizeOf(set: CaveSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

/** Every cave that a tunnel leads to from any of `caves`. */
export function exitsOfAll(table: CaveTable, caves: CaveSet): CaveSet {
  let set = NO_CAVES;
  for (let rest = caves; rest !== 0; rest &= rest - 1) {
    const exits = table[lowestOf(rest) - 1] ?? [];
    for (let at = 0; at < exits.length; at++) set |= 1 << (exits[at] as number);
  }
  return set;
}
