/** A map of numbered caves: entry n − 1 lists where the tunnels of cave n lead. */
export type CaveTable = readonly (readonly number[])[];

/** The most caves that an arrow flies through. */
export const LONGEST_PATH = 5;

/** In the order in which they are given. */
export const WARNINGS = ['smell', 'draft', 'bats'] as const;
export type Warning = (typeof WARNINGS)[number];

export function cavesOf(table: CaveTable): number[] {
  return table.map((_, at) => at + 1);
}

export function isCave(table: CaveTable, value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value <= table.length;
}

/** Every tunnel, doubles and loops included: what chance chooses among. */
export function tunnelsOf(table: CaveTable, cave: number): readonly number[] {
  return table[cave - 1] ?? [];
}

/** Worked out on first use, as a map or a hint asks for exits hundreds of times. */
const EXIT_TABLES = new WeakMap<CaveTable, CaveTable>();

/** The other caves that the tunnels lead to, each once and in order: what the player is told. */
export function exitsOf(table: CaveTable, cave: number): readonly number[] {
  let exits = EXIT_TABLES.get(table);
  if (exits === undefined) {
    exits = table.map((tunnels, at) =>
      [...new Set(tunnels)].filter((to) => to !== at + 1).sort((a, b) => a - b),
    );
    EXIT_TABLES.set(table, exits);
  }
  return exits[cave - 1] ?? [];
}

/** Whether a path goes A, B, A, which no arrow is crooked enough for. */
export function doublesBack(path: readonly number[]): boolean {
  return path.some((cave, at) => cave === path[at - 2]);
}
