import type { CaveTable, Warning } from '../caves';
import { EVERY_CAVE, exitsOfAll, sizeOf } from './cave-set';
import type { CaveSet } from './cave-set';

/** What a player has learned about one kind of hazard. */
export interface Clues {
  /** How many of them there are. */
  readonly count: number;
  /** The caves where its warning was given, and those where it certainly was not. */
  readonly warned: CaveSet;
  readonly quiet: CaveSet;
  /** The caves seen to be without it, such as those stood in, and those seen to hold it. */
  readonly empty: CaveSet;
  readonly found: CaveSet;
}

/** What follows from the clues. A cave in neither set is in doubt. */
export interface Findings {
  readonly clear: CaveSet;
  readonly placed: CaveSet;
}

export type FindingsByKind = Readonly<Record<Warning, Findings>>;

/**
 * The first two deductions. Quiet clears: no warning means no hazard in any exit. The only
 * suspect: if all but one of a warning's exits are clear, that one holds the hazard.
 */
export function deduceWithoutCounting(table: CaveTable, clues: Clues): Findings {
  const clear = (clues.empty | exitsOfAll(table, clues.quiet)) & ~clues.found;
  let placed = clues.found;
  for (let rest = clues.warned; rest !== 0; rest &= rest - 1) {
    const suspects = exitsOfAll(table, rest & -rest) & ~clear;
    if (sizeOf(suspects) === 1) placed |= suspects;
  }
  return { clear, placed };
}

/**
 * All three deductions. All accounted for: once every hazard is placed, or the last is confined
 * to the caves common to the warnings that the others don't explain, every other cave is clear.
 * Only the tunnels of caves in `warned` and `quiet` are read.
 */
export function deduce(table: CaveTable, clues: Clues): Findings {
  const plain = deduceWithoutCounting(table, clues);
  const { clear, placed } = plain;
  const missing = clues.count - sizeOf(placed);
  if (missing === 0) return { clear: EVERY_CAVE & ~placed, placed };
  if (missing !== 1) return plain;
  let common = EVERY_CAVE;
  for (let rest = clues.warned; rest !== 0; rest &= rest - 1) {
    const exits = exitsOfAll(table, rest & -rest);
    if ((exits & placed) === 0) common &= exits;
  }
  const last = common & ~clear;
  // With no cave left for it, the clues contradict each other, as edited ones may.
  if (common === EVERY_CAVE || last === 0) return plain;
  return {
    clear: EVERY_CAVE & ~(placed | last),
    placed: sizeOf(last) === 1 ? placed | last : placed,
  };
}

export function safeCaves({ smell, draft, bats }: FindingsByKind): CaveSet {
  return smell.clear & draft.clear & bats.clear;
}
