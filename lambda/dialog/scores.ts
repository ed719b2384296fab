import { NO_EXPEDITION_SCORES, withDepth } from './expedition/scores';
import type { DepthResult, ExpeditionScores } from './expedition/scores';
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

/** One change to the scores. It is plain data, so that it can wait for a store that is down. */
export type Result = HuntResult | DailyBegun | DungeonResult | DepthResult;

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
  }
}
