import type { CaveTable, Warning } from '../caves';
import { EVERY_CAVE, exitsOfAll, NO_CAVES, only, setOf } from './cave-set';
import type { CaveSet } from './cave-set';
import { deduce, deduceWithoutCounting, safeCaves } from './deduce';
import type { Findings, FindingsByKind } from './deduce';

/** A deal on a map whose tunnels all run both ways. */
export interface Level {
  readonly table: CaveTable;
  readonly start: number;
  /** The caves that give each warning: the Wumpuses, the pits and the bats. */
  readonly hazards: Readonly<Record<Warning, readonly number[]>>;
  /** Caves in which nothing can be sensed. */
  readonly deaf?: readonly number[];
  /** Caves already stood in, if the level is under way. */
  readonly explored?: readonly number[];
  /** What must be placed to win, if not every Wumpus. */
  readonly goal?: Warning;
}

const NONE_ANYWHERE: Findings = { clear: EVERY_CAVE, placed: NO_CAVES };

function findingsAbout(level: Level, kind: Warning, visited: CaveSet, counts: boolean): Findings {
  const { table, hazards, deaf } = level;
  if (hazards[kind].length === 0) return NONE_ANYWHERE;
  const sensed = deaf?.length ? visited & ~setOf(deaf) : visited;
  const near = exitsOfAll(table, setOf(hazards[kind]));
  return (counts ? deduce : deduceWithoutCounting)(table, {
    count: hazards[kind].length,
    warned: sensed & near,
    quiet: sensed & ~near,
    empty: visited,
    found: NO_CAVES,
  });
}

/** What a player who has stood in `visited` can work out, if need be without counting one kind. */
export function findingsAfter(level: Level, visited: CaveSet, uncounted?: Warning): FindingsByKind {
  return {
    smell: findingsAbout(level, 'smell', visited, uncounted !== 'smell'),
    draft: findingsAbout(level, 'draft', visited, uncounted !== 'draft'),
    bats: findingsAbout(level, 'bats', visited, uncounted !== 'bats'),
  };
}

/** Bats that are sought are walked into, so their cave must be clear of all else. */
export function isSolved({ hazards, goal = 'smell' }: Level, findings: FindingsByKind): boolean {
  const sought = setOf(hazards[goal]);
  const { smell, draft, bats } = findings;
  const usable = goal === 'bats' ? bats.placed & smell.clear & draft.clear : findings[goal].placed;
  return (sought & ~usable) === 0;
}

export const visitedAtFirst = ({ start, explored = [] }: Level): CaveSet =>
  only(start) | setOf(explored);

/** The unexplored caves that a careful player may enter next. */
export function safeFrontier(table: CaveTable, visited: CaveSet, found: FindingsByKind): CaveSet {
  return exitsOfAll(table, visited) & ~visited & safeCaves(found);
}

/**
 * Whether the three deductions win with no guess. A new clue never undoes a finding, so a cave
 * that is safe to enter stays so, and every order of exploring ends with the same caves explored.
 * Entering all the safe caves at once therefore proves it for every order.
 */
export function isSolvable(level: Level, uncounted?: Warning): boolean {
  for (let visited = visitedAtFirst(level); ;) {
    const findings = findingsAfter(level, visited, uncounted);
    if (isSolved(level, findings)) return true;
    const next = safeFrontier(level.table, visited, findings);
    if (next === NO_CAVES) return false;
    visited |= next;
  }
}

export function startsQuietly({ table, start, hazards, deaf = [] }: Level): boolean {
  const all = setOf(hazards.smell) | setOf(hazards.draft) | setOf(hazards.bats);
  return !deaf.includes(start) && (all & (only(start) | exitsOfAll(table, only(start)))) === 0;
}

export function isFair(level: Level): boolean {
  return startsQuietly(level) && isSolvable(level);
}
