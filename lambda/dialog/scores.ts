import { NO_EXPEDITION_SCORES, withDepth } from './expedition/scores';
import type { DepthResult, ExpeditionScores } from './expedition/scores';
import { changesBetween, isSameJson, valueAt, withValueAt } from './json';
import { NO_LABYRINTH_SCORES, withDungeon } from './labyrinth/scores';
import type { DungeonResult, LabyrinthScores } from './labyrinth/scores';
import { NO_WUMPUS_SCORES, withDailyBegun, withHunt } from './wumpus/scores';
import type { DailyBegun, HuntResult, WumpusScores } from './wumpus/scores';

/** The player's record. Each game's part is declared in its own scores.ts. */
export interface Scores extends WumpusScores, LabyrinthScores {
  readonly expedition: ExpeditionScores;
}

export const NO_SCORES: Scores = {
  ...NO_WUMPUS_SCORES,
  ...NO_LABYRINTH_SCORES,
  expedition: NO_EXPEDITION_SCORES,
};

/** Undoes the last `results` results, which had made `from` out of `to`. */
export interface TakenBack {
  readonly kind: 'taken-back';
  readonly results: number;
  readonly from: Scores;
  readonly to: Scores;
}

const TOTALS = /^(wins|hintedWins|cleanKills|losses|dungeonsWon)$/;

/** Another device may have played since. Totals keep its share, and a streak or a best that it has moved stays. */
function withTakenBack(record: Scores, { from, to }: TakenBack): Scores {
  return changesBetween(from, to).reduce((rest, [path, wanted]) => {
    const [now, undone] = [valueAt(record, path), valueAt(from, path)];
    const value = TOTALS.test(String(path[0]))
      ? Math.max(0, Number(now) + Number(wanted) - Number(undone))
      : isSameJson(now, undone)
        ? wanted
        : now;
    return withValueAt(rest, path, value) as Scores;
  }, record);
}

/** One change to the scores. It is plain data, so that it can wait for a store that is down. */
export type Result =
  HuntResult | DailyBegun | DungeonResult | DepthResult | TakenBack | { readonly kind: 'afresh' };

export function withResult(record: Scores, result: Result): Scores {
  switch (result.kind) {
    case 'hunt':
      return { ...record, ...withHunt(record, result) };
    case 'daily-begun':
      return { ...record, ...withDailyBegun(record, result) };
    case 'dungeon':
      return { ...record, ...withDungeon(record, result) };
    case 'depth':
      return { ...record, expedition: withDepth(record.expedition, result) };
    case 'afresh':
      return NO_SCORES;
    case 'taken-back':
      return withTakenBack(record, result);
  }
}

/** A take-back that follows its results in the list goes back to the very record before them. */
export function withResults(record: Scores, results: readonly Result[]): Scores {
  const records = [record];
  for (const [at, result] of results.entries()) {
    const earlier = result.kind === 'taken-back' ? records[at - result.results] : undefined;
    records.push(earlier ?? withResult(records[at] ?? record, result));
  }
  return records.at(-1) ?? record;
}
