import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Loss } from '../../../games/wumpus/state';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { and, count } from '../words';

const CAUSES: Record<Loss, string> = {
  eaten: 'to the Wumpus',
  fell: 'to a pit',
  'shot-self': 'to your own arrow',
  'out-of-arrows': 'to an empty quiver',
};

export const wumpusRecord = {
  noRecord: (): Wording => "You haven't finished a hunt yet.",
  wins: (unaided: number, hinted: number): Wording => {
    if (unaided + hinted === 0) return "You haven't won a hunt yet.";
    if (unaided === 0) return `You've won ${count(hinted, 'hunt')} with hints.`;
    const others = hinted > 0 ? ` on your own, and ${hinted} with hints` : '';
    return `You've won ${count(unaided, 'hunt')}${others}.`;
  },
  losses: (losses): Wording =>
    losses.length === 0
      ? "You've never lost."
      : `You've lost ${and(losses.map(({ cause, times }) => `${times} ${CAUSES[cause]}`))}.`,
  cleanKills: (kills: number): Wording => `You've made ${count(kills, 'clean kill')}.`,
  streaks: (current: number, best: number): Wording =>
    `Your winning streak is ${current}, and your best is ${best}.`,
  quickestWin: (turns: number): Wording => `Your quickest win took ${count(turns, 'turn')}.`,
  streakSoFar: (days: number): Wording => `Your daily streak stands at ${count(days, 'day')}.`,
  streakEnded: (days: number): Wording => `Your daily streak ended at ${count(days, 'day')}.`,
  dailyStreak: (days: number): Wording =>
    days === 1
      ? "Your daily streak is 1 day. There's a new cave every day."
      : `Your daily streak is ${days} days.`,
  quickestYet: (turns: number): Wording => `At ${count(turns, 'turn')}, that's your quickest yet.`,
  winsInARow: (wins: number): Wording => `That's ${wins} in a row.`,
} satisfies SomeOf<WumpusMessages>;
