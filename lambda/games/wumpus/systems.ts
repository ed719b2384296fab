import type { CaveTable } from '../caves';

export const CAVE_SYSTEMS = [
  'dodecahedron',
  'mobius',
  'beads',
  'torus',
  'dendrite',
  'lattice',
] as const;
export type CaveSystem = (typeof CAVE_SYSTEMS)[number];

/** Every one of the six systems has this many caves. */
export const CAVE_COUNT = 20;
export const ALL_CAVES: readonly number[] = Array.from({ length: CAVE_COUNT }, (_, at) => at + 1);

/**
 * Gregory Yob's layouts, from Hunt the Wumpus and Wumpus II. Cave 11 of the dendrite is corrected
 * from the listing so that every tunnel runs both ways.
 */
// prettier-ignore
export const CAVE_TABLES: Readonly<Record<CaveSystem, CaveTable>> = {
  dodecahedron: [
    [2, 5, 8], [1, 3, 10], [2, 4, 12], [3, 5, 14], [1, 4, 6],
    [5, 7, 15], [6, 8, 17], [1, 7, 9], [8, 10, 18], [2, 9, 11],
    [10, 12, 19], [3, 11, 13], [12, 14, 20], [4, 13, 15], [6, 14, 16],
    [15, 17, 20], [7, 16, 18], [9, 17, 19], [11, 18, 20], [13, 16, 19],
  ],
  mobius: [
    [20, 2, 3], [19, 1, 4], [1, 4, 5], [2, 3, 6], [3, 6, 7],
    [4, 5, 8], [5, 8, 9], [6, 7, 10], [7, 10, 11], [8, 9, 12],
    [9, 12, 13], [10, 11, 14], [11, 14, 15], [12, 13, 16], [13, 16, 17],
    [14, 15, 18], [15, 18, 19], [16, 17, 20], [17, 20, 2], [18, 19, 1],
  ],
  beads: [
    [2, 3, 20], [1, 3, 4], [1, 2, 4], [2, 3, 5], [4, 6, 7],
    [5, 7, 8], [5, 6, 8], [6, 7, 9], [8, 10, 11], [9, 11, 12],
    [9, 10, 12], [10, 11, 13], [12, 14, 15], [13, 15, 16], [13, 14, 16],
    [14, 15, 17], [16, 18, 19], [17, 19, 20], [17, 18, 20], [1, 18, 19],
  ],
  torus: [
    [10, 6, 17], [6, 7, 18], [7, 8, 19], [8, 9, 20], [9, 10, 16],
    [15, 2, 1], [11, 3, 2], [12, 4, 3], [13, 5, 4], [14, 1, 5],
    [20, 16, 7], [16, 17, 8], [17, 18, 9], [18, 19, 10], [19, 20, 6],
    [5, 12, 11], [1, 13, 12], [2, 14, 13], [3, 15, 14], [4, 11, 15],
  ],
  dendrite: [
    [1, 1, 5], [2, 2, 5], [3, 3, 6], [4, 4, 6], [1, 2, 7],
    [3, 4, 7], [5, 6, 10], [8, 9, 9], [8, 8, 10], [7, 9, 11],
    [10, 12, 14], [11, 13, 13], [12, 12, 13], [11, 15, 16], [14, 17, 18],
    [14, 19, 20], [15, 17, 17], [15, 18, 18], [16, 19, 19], [16, 20, 20],
  ],
  lattice: [
    [4, 8, 5], [1, 5, 6], [2, 6, 7], [3, 7, 8], [8, 12, 9],
    [5, 9, 10], [6, 10, 11], [7, 11, 12], [12, 16, 13], [9, 13, 14],
    [10, 14, 15], [11, 15, 16], [16, 20, 17], [13, 17, 18], [14, 18, 19],
    [15, 19, 20], [20, 4, 1], [17, 1, 2], [18, 2, 3], [19, 3, 4],
  ],
};

/** The map that a hunt is played on. */
export function tableOf({ system }: { readonly system: CaveSystem }): CaveTable {
  return CAVE_TABLES[system];
}
