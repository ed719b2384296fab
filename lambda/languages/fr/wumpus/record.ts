import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Loss } from '../../../games/wumpus/state';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { and, count, countFeminine } from '../words';

const CAUSES: Record<Loss, string> = {
  eaten: 'sous la dent du Wumpus',
  fell: 'dans un gouffre',
  'shot-self': 'par votre propre flèche',
  'out-of-arrows': 'faute de flèches',
};

export const wumpusRecord = {
  noRecord: (): Wording => "Vous n'avez encore terminé aucune chasse.",
  wins: (unaided, hinted): Wording => {
    if (unaided + hinted === 0) return "Vous n'avez encore gagné aucune chasse.";
    if (unaided === 0)
      return `Vous avez gagné ${countFeminine(hinted, 'chasse')} avec des conseils.`;
    const others =
      hinted > 0 ? ` sans aide, et ${countFeminine(hinted, 'autre')} avec des conseils` : '';
    return `Vous avez gagné ${countFeminine(unaided, 'chasse')}${others}.`;
  },
  losses: (losses): Wording =>
    losses.length === 0
      ? "Vous n'avez jamais perdu."
      : `Vous avez perdu ${and(losses.map(({ cause, times }) => `${countFeminine(times, 'fois', 'fois')} ${CAUSES[cause]}`))}.`,
  cleanKills: (kills): Wording =>
    kills === 0
      ? 'Pas encore de tir parfait.'
      : `Vous avez réussi ${count(kills, 'tir parfait', 'tirs parfaits')}.`,
  streaks: (current, best): Wording =>
    `Victoires de suite : ${current} en ce moment, et votre record est de ${best}.`,
  quickestWin: (turns): Wording => `Votre victoire la plus rapide a pris ${count(turns, 'coup')}.`,
  streakSoFar: (days): Wording => `Votre série quotidienne en est à ${count(days, 'jour')}.`,
  streakEnded: (days): Wording => `Votre série quotidienne s'est arrêtée à ${count(days, 'jour')}.`,
  dailyStreak: (days): Wording =>
    days === 1
      ? 'Premier jour de votre série. Chaque jour a sa nouvelle grotte.'
      : `Votre série quotidienne atteint ${days} jours.`,
  quickestYet: (turns): Wording => `En ${count(turns, 'coup')} : c'est votre record.`,
  winsInARow: (wins): Wording => `Ça fait ${countFeminine(wins, 'victoire')} de suite.`,
} satisfies SomeOf<WumpusMessages>;
