import type { Loss } from '../games/wumpus/state';
import type { Tip } from './player';

export interface RecordMessages {
  recordOutOfReach: [];
  noRecord: [];
  wins: [unaided: number, hinted: number];
  losses: [losses: Readonly<Record<Loss, number>>];
  streaks: [current: number, best: number, quickest: number];
  dailyStreak: [days: number];
  dungeonsWon: [won: number, bestHaul: number];
  quickestYet: [turns: number];
  winsInARow: [wins: number];
  bestHaulYet: [];
  tip: [tip: Tip];
}
