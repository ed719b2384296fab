import { cavesOf, tunnelsOf } from '../caves';
import type { CaveTable } from '../caves';

/** Caves 1 to 30 as the bits of one number, because dealing a fair level tries thousands of deals. */
export type CaveSet = number;

export const NO_CAVES: CaveSet = 0;
export const EVERY_CAVE: CaveSet = 0x7fff_fffe;

export const only = (cave: number): CaveSet => 1 << cave;

export const has = (set: CaveSet, cave: number): boolean => (set & only(cave)) !== 0;

export function setOf(caves: readonly number[]): CaveSet {
  let set = NO_CAVES;
  for (const cave of caves) set |= only(cave);
  return set;
}

/** In rising order. */
export function cavesIn(set: CaveSet): number[] {
  const caves: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) caves.push(31 - Math.clz32(rest & -rest));
  return caves;
}

export function sizeOf(set: CaveSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

const EXIT_SETS = new WeakMap<CaveTable, readonly CaveSet[]>();

/** Every cave that a tunnel leads to from any of `caves`. */
export function exitsOfAll(table: CaveTable, caves: CaveSet): CaveSet {
  let exits = EXIT_SETS.get(table);
  if (exits === undefined) {
    exits = cavesOf(table).map((cave) => setOf(tunnelsOf(table, cave)));
    EXIT_SETS.set(table, exits);
  }
  let set = NO_CAVES;
  for (let rest = caves; rest !== 0; rest &= rest - 1) {
    set |= exits[30 - Math.clz32(rest & -rest)] ?? NO_CAVES;
  }
  return set;
}
