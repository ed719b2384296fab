import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Loss } from '../../../games/wumpus/state';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { and, count, NOUNS } from '../words';

const CAUSES: Record<Loss, string> = {
  eaten: 'contra el Wumpus',
  fell: 'en un pozo',
  'shot-self': 'por tu propia flecha',
  'out-of-arrows': 'por falta de flechas',
};

export const wumpusRecord = {
  noRecord: (): Wording => 'Aún no has terminado ninguna cacería.',
  wins: (unaided, hinted): Wording => {
    if (unaided + hinted === 0) return 'Aún no has ganado ninguna cacería.';
    if (unaided === 0) return `Has ganado ${count(hinted, NOUNS.hunt)} con pistas.`;
    const others = hinted > 0 ? ` sin ayuda, y ${count(hinted, NOUNS.hunt)} con pistas` : '';
    return `Has ganado ${count(unaided, NOUNS.hunt)}${others}.`;
  },
  losses: (losses): Wording =>
    losses.length === 0
      ? 'Nunca has perdido.'
      : `Has perdido ${and(losses.map(({ cause, times }) => `${count(times, NOUNS.time)} ${CAUSES[cause]}`))}.`,
  cleanKills: (kills): Wording => `Has logrado ${count(kills, NOUNS.cleanKill)}.`,
  streaks: (current, best): Wording =>
    `${current === 0 ? 'Ahora no estás en racha' : `Tu racha es de ${count(current, NOUNS.win)}`}, y tu récord es de ${count(best, NOUNS.win)}.`,
  quickestWin: (turns): Wording => `Tu victoria más rápida fue en ${count(turns, NOUNS.turn)}.`,
  streakSoFar: (days): Wording => `Tu racha diaria va por ${count(days, NOUNS.day)}.`,
  streakEnded: (days): Wording => `Tu racha diaria se quedó en ${count(days, NOUNS.day)}.`,
  dailyStreak: (days): Wording =>
    days === 1
      ? 'Tu racha diaria es de un día. Cada día hay una cueva nueva.'
      : `Tu racha diaria es de ${count(days, NOUNS.day)}.`,
  quickestYet: (turns): Wording => `En ${count(turns, NOUNS.turn)}: tu victoria más rápida.`,
  winsInARow: (wins): Wording => `Ya van ${count(wins, NOUNS.win)} seguidas.`,
} satisfies SomeOf<WumpusMessages>;
