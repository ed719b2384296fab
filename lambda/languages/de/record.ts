import type { Tip } from '../../dialog/player';
import type { RecordMessages } from '../../dialog/record-messages';
import { LOSSES } from '../../games/wumpus/state';
import type { Loss } from '../../games/wumpus/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { DAY, POINT, TURN } from './nouns';
import { and, count, feminine, masculine, neuter } from './words';

const HUNT = feminine('Jagd', 'Jagden');
const CLEAN_KILL = masculine('Meisterschuss', 'Meisterschüsse');
const DUNGEON = neuter('Verlies', 'Verliese');
const WIN = masculine('Sieg', 'Siege', 'Siegen');

const CAUSES: Record<Loss, string> = {
  eaten: 'gegen den Wumpus',
  fell: 'durch eine Grube',
  'shot-self': 'durch deinen eigenen Pfeil',
  'out-of-arrows': 'mit leerem Köcher',
};

const TIPS: Record<Tip, string> = {
  expedition: 'Wenn du Lust auf 10 Ebenen ganz ohne Raten hast, sag „Expedition“.',
  hint: 'Wenn du das nächste Mal unsicher bist, sag „Tipp“, dann überlegen wir gemeinsam.',
  notes: 'Einen Stift brauchst du übrigens nicht. Frag unterwegs einfach: „was weiß ich“.',
  daily: 'Für das tägliche Rätsel sag „Höhle des Tages“.',
  labyrinth: 'Für ein anderes Spiel, mit Schätzen, sag „ins Labyrinth“.',
  record: 'Ich führe übrigens Buch. Sag einfach „meine Bilanz“.',
  systems: 'Das sind nicht die einzigen Höhlen. Frag mal: „welche Höhlen gibt es“.',
};

const times = (amount: number): string => (amount === 1 ? 'einmal' : `${amount} Mal`);

export const record: Catalogue<RecordMessages> = {
  recordOutOfReach: (): Wording => 'Ich komme gerade nicht an deine Bilanz.',
  noRecord: (): Wording => 'Du hast noch keine Jagd zu Ende gespielt.',
  wins: (unaided, hinted): Wording => {
    if (unaided + hinted === 0) return 'Du hast noch keine Jagd gewonnen.';
    if (unaided === 0) return `Du hast ${count(hinted, HUNT)} mit Tipps gewonnen.`;
    if (hinted === 0) return `Du hast ${count(unaided, HUNT)} gewonnen.`;
    return `Du hast ${count(unaided, HUNT)} allein gewonnen und ${count(hinted, HUNT)} mit Tipps.`;
  },
  losses: (losses): Wording => {
    const suffered = LOSSES.filter((cause) => losses[cause] > 0);
    if (suffered.length === 0) return 'Verloren hast du noch nie.';
    return `Verloren hast du ${and(suffered.map((cause) => `${times(losses[cause])} ${CAUSES[cause]}`))}.`;
  },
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
  dungeonsWon: (won, bestHaul): Wording =>
    won === 0
      ? 'Du hast noch kein Verlies bezwungen.'
      : `Du hast ${count(won, DUNGEON)} bezwungen. Deine beste Beute brachte ${count(bestHaul, POINT)}.`,
  quickestYet: (turns): Wording =>
    `Nur ${count(turns, TURN, 'Nominativ')}: So schnell warst du noch nie.`,
  winsInARow: (wins): Wording => `Das sind ${wins} Siege in Folge.`,
  bestHaulYet: (): Wording => 'So viel Beute hattest du noch nie.',
  tip: (tip): Wording => TIPS[tip],
};
