import type { ContestMessages } from '../../../dialog/contest/messages';
import type { Hunter } from '../../../dialog/state';
import type { Warning } from '../../../games/caves';
import type { Advice, Alibi } from '../../../games/contest/advice';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import type { Variants } from '../../text';
import { SIGNALS } from '../signals';
import { names } from '../names';
import { CONTEST_WIN, GEM } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { and, count, or } from '../words';
import { LESSONS, TOPICS } from './rules';

/** Anyone may be any hunter, so a name takes no article and no pronoun. */
const nameOf = (hunter: Hunter): string => names.hunters[hunter];

/** A number of gems with the noun left out, in the accusative. */
const bare = (gems: number): string => ['keinen', 'einen'][gems] ?? String(gems);

const SENSED: Readonly<Record<Warning, string>> = { ...SIGNALS, bats: 'Fledermäuse nebenan' };
const LACKING: Readonly<Record<Warning, string>> = {
  smell: 'gab es keinen Geruch',
  draft: 'gab es keinen Luftzug',
  bats: 'waren keine Fledermäuse zu hören',
};
const HAZARD_IS: Readonly<Record<Warning, string>> = {
  smell: 'Der Wumpus ist',
  draft: 'Die Grube ist',
  bats: 'Die Fledermäuse sind',
};

const MISHAPS: Readonly<Record<Warning, (name: string) => Variants>> = {
  draft: (name) => [
    `${name} findet die Grube, und zwar gründlich. Alle Hände ans Seil!`,
    `${name} vermisst die Grube. Ihr vermisst ${name}, und holt das Seil.`,
    `${name} ruft noch, alles sicher, und ist dann nur noch ein Echo. Ihr geht angeln.`,
    `Die Grube! ${name} gibt zu Protokoll, das sei Grundlagenforschung.`,
    `${name} geht mit gutem Beispiel voran, und dann senkrecht in die Grube. Hau ruck!`,
    `Die Grube! Ihr packt ${name} am Knöchel, nach kurzer Abstimmung.`,
  ],
  bats: (name) => [
    `Fledermäuse! Sie fliegen mit ${name} zwei Runden, und machen dann vom Rückgaberecht Gebrauch.`,
    `Fledermäuse! ${name} hängt mit an der Decke, bis ihr alle schön bitte sagt.`,
    `Fledermäuse! ${name} kommt mit neuer Frisur zurück.`,
  ],
  smell: (name) => [
    `Der Wumpus! Er probiert ${name} und fragt, ob es auch etwas anderes gibt.`,
    `Der Wumpus! Ihr bekommt ${name} zurück, leicht angefeuchtet.`,
    `Der Wumpus! ${name} murmelt, Verzeihung, falsche Tür, und fliegt raus.`,
  ],
};

function alibi(cave: number, { hazard, lackingIn, placedIn }: Alibi): string {
  return lackingIn === null
    ? `${HAZARD_IS[hazard]} auf jeden Fall in Höhle ${or(placedIn)}.`
    : `Höhle ${lackingIn} grenzt an die ${cave}, und in der ${lackingIn} ${LACKING[hazard]}.`;
}

function advice(advised: Advice): Wording {
  switch (advised.kind) {
    case 'shoot':
      return `Nur die ${advised.cave} passt zu allen Hinweisen, also „schieß auf ${advised.cave}“.`;
    case 'quiet':
      return `Ein ruhiger Gang ist immer sicher, also nimm die ${advised.cave}.`;
    case 'clever':
      return [
        ...advised.alibis.map((each) => alibi(advised.cave, each)),
        `Also ist die ${advised.cave} sicher.`,
      ];
    case 'pass':
      return `Er kann in der ${or(advised.suspects)} sein, ich würde passen.`;
  }
}

/** The party is "ihr", and the hunter whose turn it is "du". */
export const contest = withNumbersInWords<Catalogue<ContestMessages>>({
  welcome: (hunters): Wording => [
    `Ein Wettstreit! Verteilt die Rollen: ${and(hunters.map(nameOf))}.`,
    { pause: 2.5 },
    'Ihr zieht gemeinsam los und nennt reihum eine Höhle. Für sichere Höhlen gibt es Edelsteine, und auch, wenn ihr den Wumpus trefft. Wer die meisten hat, gewinnt.',
  ],
  rematch: (): Wording => 'Revanche! Leert eure Taschen.',
  backToMatch: (round): Wording => `Im Wettstreit läuft Runde ${round}.`,
  roundBegins: (round, rounds, leader): Wording =>
    `Runde ${round} von insgesamt ${rounds}${round > 1 ? `, diesmal geht ${nameOf(leader)} voran` : ''}.`,
  lesson: (lesson): Wording => LESSONS[lesson],
  peeked: (): Wording =>
    'Das habt ihr alle gesehen, darum bringt dieser Zug höchstens einen Edelstein.',

  stepped: (cave, warnings, won, total): Wording => {
    const gems = `${capital(count(won, GEM, 'Nominativ'))}${total > won ? `, macht ${total}` : ''}.`;
    return [
      won > 1 ? `Sicher! ${gems}` : gems,
      warnings.length > 0
        ? `Höhle ${cave}: ${and(warnings.map((kind) => SENSED[kind]))}.`
        : `Höhle ${cave} ist ruhig.`,
    ];
  },
  mishap: (hunter, cave, hazard, variety): Wording => [
    `Höhle ${cave}.`,
    vary(variety, ...MISHAPS[hazard](nameOf(hunter))),
  ],
  missed: (hunter, cave, variety): Wording => [
    `Fehlschuss in Höhle ${cave}.`,
    vary(
      variety,
      `${nameOf(hunter)} hat einen Felsen verwundet.`,
      `${nameOf(hunter)} schiebt es auf den Pfeil.`,
      `${nameOf(hunter)} nennt es einen Warnschuss.`,
      'Irgendwo kichert etwas Großes.',
    ),
  ],
  gemsLost: (lost, total): Wording =>
    lost === 0
      ? 'Wer keine Edelsteine hat, verliert auch keine.'
      : `Das kostet ${count(lost, GEM)}, du hast ${total === 0 ? 'keinen mehr' : `noch ${bare(total)}`}.`,
  hit: (hunter, cave, won, variety): Wording => [
    `${nameOf(hunter)} trifft ihn in Höhle ${cave} und bekommt ${count(won, GEM)}!`,
    vary(
      variety,
      'Alle gegen einen, brummt der Wumpus, das sei unfair.',
      'Der Wumpus geht sich beschweren.',
      'Der Wumpus verlangt den Videobeweis.',
      'Der Wumpus humpelt davon und nimmt die Kekse mit.',
    ),
  ],
  takesLead: (hunter): Wording => `${nameOf(hunter)} geht in Führung.`,
  scores: (scores): Wording =>
    `${scores.map(({ hunter, gems }, at) => `${nameOf(hunter)} ${at === 0 ? `hat ${count(gems, GEM)}` : bare(gems)}`).join(', ')}.`,
  wins: (hunter, variety): Wording => [
    `${nameOf(hunter)} gewinnt!`,
    vary(
      variety,
      'Wer verloren hat, darf die Edelsteine tragen.',
      'Wer verloren hat, macht den Abwasch.',
      'Bitte höchstens einmal pro Stunde erwähnen.',
    ),
  ],
  tie: (hunters): Wording =>
    `Gleichstand zwischen ${and(hunters.map(nameOf))}! Der Wumpus soll entscheiden. Er geht in sich, und frisst den Pokal.`,
  record: (hunter, wins): Wording => `${nameOf(hunter)} hat ${count(wins, CONTEST_WIN)}.`,

  quietTunnels: (caves): Wording =>
    `${agree(caves, 'Ein ruhiger Gang', 'Ruhige Gänge')} zur ${or(caves)}.`,
  clues: (warnings, suspects): Wording =>
    `${and(warnings.map((kind) => SIGNALS[kind]))} ${suspects.map((caves) => `aus der ${or(caves)}`).join(', und ')}.`,
  found: (cave, hazard): Wording => `${HAZARD_IS[hazard]} in der ${cave}.`,
  notHis: (caves): Wording => `In der ${or(caves)} ist er nicht.`,

  askStep: (hunter): Wording => `${nameOf(hunter)}, welche Höhle?`,
  askShot: (hunter): Wording => `${nameOf(hunter)}, schießen oder passen?`,
  askTarget: (hunter): Wording => `${nameOf(hunter)}, in welche Höhle schießt du?`,
  askMove: (hunter, isShot, cave): Wording =>
    `${nameOf(hunter)}, willst du in Höhle ${cave} ${isShot ? 'schießen' : 'gehen'}?`,
  askNextRound: (round, isLast): Wording =>
    `Bereit für ${isLast ? 'die letzte Runde' : `Runde ${round}`}?`,
  askRematch: (): Wording => 'Wollt ihr eine Revanche?',
  askNewMatch: (players): Wording =>
    `Damit wäre der laufende Wettstreit vorbei. Wollt ihr einen neuen, für ${players} Personen?`,
  exampleStep: (cave): Wording => `Nenn die Nummer einer Höhle, etwa „${cave}“.`,
  exampleShot: (): Wording => 'Sag „ich passe“, oder nenn die Höhle, in die du schießen willst.',
  helpPlaying: (): Wording =>
    'Wenn du dran bist, nenn eine Höhle, und alle folgen dir. Oder sag „schießen“ und eine Nummer. Nach einem Schritt darfst du manchmal schießen oder „passen“. Außerdem verstehe ich „wie steht es“, „Tipp“ und „Regeln“.',
  helpBetweenRounds: (): Wording =>
    'Sagt „ja“ für die nächste Runde, oder „nein“, um erst einmal aufzuhören.',
  helpFinished: (): Wording =>
    'Sagt „ja“ für eine Revanche, „nein“ zum Aufhören, oder „zurück zur Jagd“.',

  explored: (cave): Wording => `In Höhle ${cave} wart ihr schon.`,
  unheardOf: (cave): Wording => `Ihr kennt keinen Gang zur ${cave}.`,
  alreadyStepped: (): Wording => 'Nur ein Schritt pro Zug.',
  mustMove: (): Wording => 'Du musst eine Höhle wählen oder schießen.',
  notPlaying: (hunter): Wording => `${nameOf(hunter)} spielt diesmal nicht mit.`,
  helpChosen: (hunter, isOn): Wording =>
    isOn
      ? `In diesem Wettstreit denke ich laut mit, wenn ${nameOf(hunter)} dran ist.`
      : `${nameOf(hunter)} spielt ohne Hilfe.`,
  advice,
  arrowsAplenty: (): Wording => 'Pfeile habt ihr mehr als genug.',

  rules: (topic): Wording => TOPICS[topic],
});
