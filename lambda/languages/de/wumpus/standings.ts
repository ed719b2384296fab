import type { StandingsMessages } from '../../../dialog/wumpus/messages';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { TURN } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { count } from '../words';
import { howItEnded } from './result';

const NO_CROWD = {
  none: 'Fremde Ergebnisse zum Vergleich gibt es hier nicht',
  few: 'Für einen Vergleich sind noch zu wenige fertig',
  unread: 'An die Ergebnisse der anderen komme ich gerade nicht heran',
};

function againstPar(overPar: number): string {
  if (overPar === 0) return 'hast die Vorgabe genau getroffen';
  return `lagst ${count(Math.abs(overPar), TURN)} ${overPar > 0 ? 'über' : 'unter'} der Vorgabe`;
}

const percent = (share: number): string => `${share === 1 ? 'ein' : share} Prozent`;

export const standings = withNumbersInWords<Catalogue<StandingsMessages>>({
  crowd: ({ finished, unaided, helped, beaten }): Wording =>
    `Mindestens ${finished} Leute sind fertig: Gewonnen haben ${percent(unaided)}${helped > 0 ? ` allein und ${percent(helped)} mit Hilfe` : ''}${beaten ? `, und du warst besser als ${percent(beaten)}` : ''}${beaten === 0 ? ', und niemand war schlechter als du' : ''}.`,
  noCrowd: (why, overPar): Wording =>
    `${NO_CROWD[why]}${overPar === null ? '' : `, aber du ${againstPar(overPar)}`}.`,
  atHome: (results): Wording =>
    results.length === 0
      ? 'Bei euch hat noch niemand die Höhle des Tages zu Ende gespielt.'
      : `Die Tageshöhle bei euch: ${results.map((each) => `${names.hunters[each.hunter]}, ${howItEnded(each)}`).join('; dann ')}.`,
  noResult: (): Wording => 'Für die Höhle des Tages habe ich von dir kein Ergebnis.',
  yesterday: (): Wording => 'Hier ist das von gestern.',
  noStreak: (): Wording => 'Du hast gerade keine Tagesserie.',
  stillToPlay: (): Wording => 'Die Höhle des Tages wartet noch auf dich.',
});
