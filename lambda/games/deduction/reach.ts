import { cavesIn, exitsOfAll, NO_CAVES, only, setOf, sizeOf } from './cave-set';
import type { CaveSet } from './cave-set';
import { findingsAfter, safeFrontier, visitedAtFirst } from './fairness';
import type { Level } from './fairness';

/** The caves that need no thought: each is a tunnel from the start, or from another quiet cave. */
export function quietReach({ table, start, hazards, deaf = [] }: Level): CaveSet {
  const all = setOf(hazards.smell) | setOf(hazards.draft) | setOf(hazards.bats);
  const loud = exitsOfAll(table, all) | setOf(deaf);
  for (let reached = only(start); ;) {
    const further = reached | exitsOfAll(table, reached & ~loud);
    if (further === reached) return reached;
    reached = further;
  }
}

/** The caves that the three deductions prove safe, in rounds: each needs the clues of those before. */
export function safeRounds(level: Level, visited = visitedAtFirst(level)): CaveSet[] {
  const next = safeFrontier(level.table, visited, findingsAfter(level, visited));
  return next === NO_CAVES ? [] : [next, ...safeRounds(level, visited | next)];
}

/**
 * The chance that a player who has stood in `visited`, and picks the suspect that its warnings name
 * most often, picks one of `sought`. With no warning it is nil.
 */
export function chanceByCounting(
  { table, deaf = [] }: Level,
  visited: CaveSet,
  sought: CaveSet,
): number {
  const warned = visited & ~setOf(deaf) & exitsOfAll(table, sought);
  const mentions = (cave: number): number => sizeOf(exitsOfAll(table, only(cave)) & warned);
  const suspects = cavesIn(exitsOfAll(table, warned) & ~visited);
  const most = Math.max(...suspects.map(mentions));
  const picks = setOf(suspects.filter((cave) => mentions(cave) === most));
  return picks === NO_CAVES ? 0 : sizeOf(picks & sought) / sizeOf(picks);
}
