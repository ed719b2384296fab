import type { Loss, Outcome } from '../games/wumpus/state';

export interface Scores {
  readonly wins: number;
  readonly hintedWins: number;
  readonly losses: Readonly<Record<Loss, number>>;
  readonly streak: number;
  readonly bestStreak: number;
  readonly quickestWin: number | null;
  /** The last days on which today's cave was begun and finished. */
  readonly dailyBegun: number | null;
  readonly dailyFinished: number | null;
  readonly dailyStreak: number;
  readonly dungeonsWon: number;
  readonly bestHaul: number;
}

export const NO_SCORES: Scores = {
  wins: 0,
  hintedWins: 0,
  losses: { eaten: 0, fell: 0, 'shot-self': 0, 'out-of-arrows': 0 },
  streak: 0,
  bestStreak: 0,
  quickestWin: null,
  dailyBegun: null,
  dailyFinished: null,
  dailyStreak: 0,
  dungeonsWon: 0,
  bestHaul: 0,
};

interface HuntResult {
  readonly kind: 'hunt';
  readonly outcome: Outcome;
  readonly hinted: boolean;
  readonly turns: number;
  readonly daily: number | null;
}

/** One change to the scores. It is plain data, so that it can wait for a store that is down. */
export type Result =
  | HuntResult
  | { readonly kind: 'daily-begun'; readonly day: number }
  | { readonly kind: 'dungeon'; readonly haul: number };

function withOutcome(record: Scores, { outcome, hinted, turns }: HuntResult): Scores {
  if (outcome !== 'won') {
    const losses = { ...record.losses, [outcome]: record.losses[outcome] + 1 };
    return { ...record, losses, streak: 0 };
  }
  if (hinted) return { ...record, hintedWins: record.hintedWins + 1 };
  return {
    ...record,
    wins: record.wins + 1,
    streak: record.streak + 1,
    bestStreak: Math.max(record.bestStreak, record.streak + 1),
    quickestWin: Math.min(record.quickestWin ?? Infinity, turns),
  };
}

function withDaily(record: Scores, day: number | null): Scores {
  if (day === null) return record;
  const dailyStreak = record.dailyFinished === day - 1 ? record.dailyStreak + 1 : 1;
  return { ...record, dailyFinished: day, dailyStreak };
}

export function withResult(record: Scores, result: Result): Scores {
  switch (result.kind) {
    case 'hunt':
      return withDaily(withOutcome(record, result), result.daily);
    case 'daily-begun':
      return { ...record, dailyBegun: Math.max(result.day, record.dailyBegun ?? result.day) };
    case 'dungeon': {
      const bestHaul = Math.max(record.bestHaul, result.haul);
      return { ...record, dungeonsWon: record.dungeonsWon + 1, bestHaul };
    }
  }
}
