import type { Loss } from '../games/wumpus/state';
import type { Tip } from './player';

export interface RecordMessages {
  recordOutOfReach: [];
  noRecord: [];
  wins: [unaided: number, hinted: number];
  losses: [losses: Readonly<Record<Loss, number>>];
  cleanKills: [kills: number];
  streaks: [current: number, best: number];
  quickestWin: [turns: number];
  streakSoFar: [days: number];
  streakEnded: [days: number];
  dailyStreak: [days: number];
  dungeonsWon: [won: number, bestHaul: number];
  quickestYet: [turns: number];
  winsInARow: [wins: number];
  bestHaulYet: [];
  tip: [tip: Tip];
}
