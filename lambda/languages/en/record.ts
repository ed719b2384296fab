import type { Tip } from '../../dialog/player';
import type { RecordMessages } from '../../dialog/record-messages';
import { LOSSES } from '../../games/wumpus/state';
import type { Loss } from '../../games/wumpus/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { and, count } from './words';

const CAUSES: Record<Loss, string> = {
  eaten: 'to the Wumpus',
  fell: 'to a pit',
  'shot-self': 'to your own arrow',
  'out-of-arrows': 'to an empty quiver',
};

const TIPS: Record<Tip, string> = {
  expedition: 'For ten depths where you never have to guess, say "expedition".',
  hint: 'Next time you\'re unsure, say "hint", and I\'ll reason it out with you.',
  notes: 'You don\'t need a pencil, by the way. During a hunt, ask "what do I know".',
  daily: 'For the daily puzzle, say "today\'s cave".',
  labyrinth: 'For a different game, with treasure, say "enter the labyrinth".',
  record: 'I\'m keeping score, by the way. Ask "what\'s my record".',
  systems: 'These aren\'t the only caves. Ask "what caves are there".',
};

export const record: Catalogue<RecordMessages> = {
  recordOutOfReach: (): Wording => "I can't get at your record just now.",
  noRecord: (): Wording => "You haven't finished a hunt yet.",
  wins: (unaided: number, hinted: number): Wording => {
    if (unaided + hinted === 0) return "You haven't won a hunt yet.";
    if (unaided === 0) return `You've won ${count(hinted, 'hunt')} with hints.`;
    const others = hinted > 0 ? ` on your own, and ${hinted} with hints` : '';
    return `You've won ${count(unaided, 'hunt')}${others}.`;
  },
  losses: (losses: Readonly<Record<Loss, number>>): Wording => {
    const suffered = LOSSES.filter((cause) => losses[cause] > 0);
    if (suffered.length === 0) return "You've never lost.";
    return `You've lost ${and(suffered.map((cause) => `${losses[cause]} ${CAUSES[cause]}`))}.`;
  },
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
  dungeonsWon: (won: number, bestHaul: number): Wording =>
    won === 0
      ? "You haven't won a dungeon yet."
      : `You've won ${count(won, 'dungeon')}, and your best haul is ${bestHaul}.`,
  quickestYet: (turns: number): Wording => `At ${count(turns, 'turn')}, that's your quickest yet.`,
  winsInARow: (wins: number): Wording => `That's ${wins} in a row.`,
  bestHaulYet: (): Wording => "That's your best haul yet.",
  tip: (tip: Tip): Wording => TIPS[tip],
};
