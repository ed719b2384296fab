import type { Hunt } from '../../../lambda/games/wumpus/state';
import { CAVE_TABLES } from '../../../lambda/games/wumpus/systems';

// A check of fairness that shares no code with the dealer or its deductions. It explores one cave
// at a time, and reads only the tunnels of caves that it has stood in.

const EVERY_CAVE = CAVE_TABLES.dodecahedron.map((_, at) => at + 1);
const tunnels = (cave: number): readonly number[] => CAVE_TABLES.dodecahedron[cave - 1]!;

/** Where one kind of hazard may yet be, and where it must be. */
function reason(hazards: readonly number[], visited: readonly number[]) {
  const warns = (cave: number): boolean => tunnels(cave).some((to) => hazards.includes(to));
  const cleared = [...visited, ...visited.filter((cave) => !warns(cave)).flatMap(tunnels)];
  const open = EVERY_CAVE.filter((cave) => !cleared.includes(cave));
  const suspects = visited
    .filter(warns)
    .map((cave) => tunnels(cave).filter((to) => open.includes(to)));
  const placed = [...new Set(suspects.filter((caves) => caves.length === 1).flat())];
  if (placed.length === hazards.length) return { possible: placed, placed };
  const unexplained = suspects.filter((caves) => !caves.some((cave) => placed.includes(cave)));
  if (placed.length < hazards.length - 1 || unexplained.length === 0) {
    return { possible: open, placed };
  }
  const last = open.filter((cave) => unexplained.every((caves) => caves.includes(cave)));
  return {
    possible: [...placed, ...last],
    placed: last.length === 1 ? [...placed, ...last] : placed,
  };
}

/** Whether a player who always enters the safe cave that `choose` picks finds him with no guess. */
export function needsNoGuess({ known, secret }: Hunt, choose: (safe: number[]) => number): boolean {
  const kinds = [[secret.wumpus], secret.pits, secret.bats];
  const dangers = kinds.flat();
  const start = [known.cave, ...tunnels(known.cave)];
  if (start.some((cave) => dangers.includes(cave))) return false;
  for (const visited = [known.cave]; ;) {
    const found = kinds.map((hazards) => reason(hazards, visited));
    if (found[0]!.placed.includes(secret.wumpus)) return true;
    const safe = [...new Set(visited.flatMap(tunnels))].filter(
      (cave) => !visited.includes(cave) && found.every(({ possible }) => !possible.includes(cave)),
    );
    if (safe.length === 0) return false;
    const next = choose(safe);
    if (dangers.includes(next)) throw new Error(`Cave ${next} was wrongly thought safe`);
    visited.push(next);
  }
}

/** The oldest lead first, the newest first, and the lowest number first. */
export const ORDERS: ((safe: number[]) => number)[] = [
  (safe) => safe[0]!,
  (safe) => safe.at(-1)!,
  (safe) => Math.min(...safe),
];
