import { exitsOf, LONGEST_PATH } from '../../caves';
import type { CaveTable } from '../../caves';

export type Path = readonly number[];

/** Every connected path from a cave that enters no cave twice and never returns, shortest first. */
export function pathsFrom(table: CaveTable, from: number): Path[] {
  const paths: Path[] = exitsOf(table, from).map((exit) => [exit]);
  for (const path of paths) {
    if (path.length === LONGEST_PATH) break;
    for (const exit of exitsOf(table, path.at(-1) ?? from)) {
      if (exit !== from && !path.includes(exit)) paths.push([...path, exit]);
    }
  }
  return paths;
}

/** The shortest path through all the `targets`, if there is one. */
export function pathThrough(table: CaveTable, from: number, targets: Path): Path | undefined {
  if (targets.length > LONGEST_PATH) return undefined;
  return pathsFrom(table, from).find((path) => targets.every((cave) => path.includes(cave)));
}
