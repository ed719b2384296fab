import type { Loss, Outcome } from '../../games/wumpus/state';

/** How a scored try at a daily cave ended. */
export interface DailyScore {
  readonly day: number;
  readonly how: Loss | 'clean' | 'lucky';
  readonly hinted: boolean;
  readonly turns: number;
  readonly par: number | null;
}

export interface WumpusScores {
  readonly wins: number;
  readonly hintedWins: number;
  /** Wins, with hints or without, in which the arrow could not have missed. */
  readonly cleanKills: number;
  readonly losses: Readonly<Record<Loss, number>>;
  readonly streak: number;
  readonly bestStreak: number;
  readonly quickestWin: number | null;
  /** The last days on which today's cave was begun and finished. */
  readonly dailyBegun: number | null;
  readonly dailyFinished: number | null;
  readonly dailyStreak: number;
  readonly lastDaily: DailyScore | null;
}

export const NO_WUMPUS_SCORES: WumpusScores = {
  wins: 0,
  hintedWins: 0,
  cleanKills: 0,
  losses: { eaten: 0, fell: 0, 'shot-self': 0, 'out-of-arrows': 0 },
  streak: 0,
  bestStreak: 0,
  quickestWin: null,
  dailyBegun: null,
  dailyFinished: null,
  dailyStreak: 0,
  lastDaily: null,
};

export interface HuntResult {
  readonly kind: 'hunt';
  readonly outcome: Outcome;
  readonly hinted: boolean;
  readonly clean: boolean;
  readonly turns: number;
  /** The day, if this was a daily that was finished in time. */
  readonly daily: number | null;
  readonly par: number | null;
  /** Whether a move east has excused the player the day before it. */
  readonly forgiven: boolean;
}

export interface DailyBegun {
  readonly kind: 'daily-begun';
  readonly day: number;
  /** Whether the later days in the record came from a wrong clock. */
  readonly setsBack?: boolean;
}

export function hasFinishedAHunt({ wins, hintedWins, losses }: WumpusScores): boolean {
  return wins + hintedWins > 0 || Object.values(losses).some((lost) => lost > 0);
}

function withOutcome(
  record: WumpusScores,
  { outcome, hinted, clean, turns }: HuntResult,
): WumpusScores {
  if (outcome !== 'won') {
    const losses = { ...record.losses, [outcome]: record.losses[outcome] + 1 };
    return { ...record, losses, streak: 0 };
  }
  const cleanKills = record.cleanKills + Number(clean);
  if (hinted) return { ...record, cleanKills, hintedWins: record.hintedWins + 1 };
  return {
    ...record,
    cleanKills,
    wins: record.wins + 1,
    streak: record.streak + 1,
    bestStreak: Math.max(record.bestStreak, record.streak + 1),
    quickestWin: clean ? Math.min(record.quickestWin ?? Infinity, turns) : record.quickestWin,
  };
}

export function dailyScoreOf(
  day: number,
  { outcome, clean, hinted, turns, par }: Omit<HuntResult, 'kind' | 'daily' | 'forgiven'>,
): DailyScore {
  return { day, how: outcome !== 'won' ? outcome : clean ? 'clean' : 'lucky', hinted, turns, par };
}

export function withHunt(record: WumpusScores, result: HuntResult): WumpusScores {
  const { daily, forgiven } = result;
  if (daily === null) return withOutcome(record, result);
  const gap = daily - (record.dailyFinished ?? -Infinity);
  // A day that is already in the record was played again while the store was out of reach.
  if (gap <= 0) return record;
  const dailyStreak = gap <= (forgiven ? 2 : 1) ? record.dailyStreak + 1 : 1;
  const lastDaily = dailyScoreOf(daily, result);
  return { ...withOutcome(record, result), dailyFinished: daily, dailyStreak, lastDaily };
}

export function withDailyBegun(record: WumpusScores, { day, setsBack }: DailyBegun): WumpusScores {
  if (!setsBack) return { ...record, dailyBegun: Math.max(day, record.dailyBegun ?? day) };
  // The streak goes on as if its last day had been yesterday.
  const isLater = (record.dailyFinished ?? -Infinity) >= day;
  return {
    ...record,
    dailyBegun: day,
    ...(isLater && { dailyFinished: day - 1, lastDaily: null }),
  };
}
