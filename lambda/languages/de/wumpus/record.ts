import type { WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Loss } from '../../../games/wumpus/state';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { DAY, TURN } from '../nouns';
import { and, count, feminine, masculine } from '../words';

const HUNT = feminine('Jagd', 'Jagden');
const CLEAN_KILL = masculine('Meisterschuss', 'Meisterschüsse');
const WIN = masculine('Sieg', 'Siege', 'Siegen');

const CAUSES: Record<Loss, string> = {
  eaten: 'gegen den Wumpus',
  fell: 'durch eine Grube',
  'shot-self': 'durch deinen eigenen Pfeil',
  'out-of-arrows': 'mit leerem Köcher',
};

const times = (amount: number): string => (amount === 1 ? 'einmal' : `${amount} Mal`);

export const wumpusRecord = {
  noRecord: (): Wording => 'Du hast noch keine Jagd zu Ende gespielt.',
  wins: (unaided, hinted): Wording => {
    if (unaided + hinted === 0) return 'Du hast noch keine Jagd gewonnen.';
    if (unaided === 0) return `Du hast ${count(hinted, HUNT)} mit Tipps gewonnen.`;
    if (hinted === 0) return `Du hast ${count(unaided, HUNT)} gewonnen.`;
    return `Du hast ${count(unaided, HUNT)} allein gewonnen und ${count(hinted, HUNT)} mit Tipps.`;
  },
  losses: (losses): Wording =>
    losses.length === 0
      ? 'Verloren hast du noch nie.'
      : `Verloren hast du ${and(losses.map((loss) => `${times(loss.times)} ${CAUSES[loss.cause]}`))}.`,
  cleanKills: (kills): Wording => `Du hast ${count(kills, CLEAN_KILL)} geschafft.`,
  streaks: (current, best): Wording =>
    `Deine Siegesserie steht bei ${current}, dein Rekord bei ${count(best, WIN, 'Dativ')}.`,
  quickestWin: (turns): Wording => `Dein schnellster Sieg dauerte ${count(turns, TURN)}.`,
  streakSoFar: (days): Wording => `Deine Tagesserie steht bei ${count(days, DAY, 'Dativ')}.`,
  streakEnded: (days): Wording =>
    `Deine Tagesserie ist nach ${count(days, DAY, 'Dativ')} gerissen.`,
  dailyStreak: (days): Wording =>
    days === 1
      ? 'Das ist der erste Tag deiner Tagesserie. Jeden Tag gibt es eine neue Höhle.'
      : `Das sind ${days} Tage in Folge.`,
  quickestYet: (turns): Wording =>
    `Nur ${count(turns, TURN, 'Nominativ')}: So schnell warst du noch nie.`,
  winsInARow: (wins): Wording => `Das sind ${wins} Siege in Folge.`,
} satisfies SomeOf<WumpusMessages>;
