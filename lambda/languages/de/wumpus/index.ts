import type { DailyResult, WumpusMessages } from '../../../dialog/wumpus/messages';
import type { Warning } from '../../../games/caves';
import type { CaveSystem } from '../../../games/wumpus/systems';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, vary } from '../../text';
import { shotAlong } from '../caves';
import { ARROW, DAY, SYSTEM_NOUNS, TURN } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { and, caves, count, inThe, or, the } from '../words';
import { wumpusRecord } from './record';
import { howItEnded } from './result';
import { TOPICS } from './rules';

const SYSTEM_TRAITS: Record<CaveSystem, string> = {
  dodecahedron: 'Das Dodekaeder ist der Klassiker: Jede Höhle gleicht der anderen.',
  mobius:
    'Das Möbiusband ist eine lange, schmale, verdrehte Schleife. Zwei Gruben können es versperren.',
  beads: 'Die Perlenkette ist ein Ring aus kleinen Höhlengruppen, mit je einem Gang dazwischen.',
  torus: 'Der Torus ist eine Bienenwabe in Form eines Rettungsrings, mit vielen Umwegen.',
  dendrite: 'Der Dendrit verzweigt sich wie ein Baum und steckt voller Sackgassen.',
  lattice: 'Im Einbahngitter führt kein Gang dahin zurück, wo du herkommst.',
};

const BARE_WARNINGS: Record<Warning, string> = {
  smell: 'Geruch.',
  draft: 'Luftzug.',
  bats: 'Fledermäuse.',
};

/** It is shared as well as spoken, so it has digits, and none ends a sentence. */
function dailyResult({ number, ...result }: DailyResult): string {
  const { par } = result;
  const target = par === null ? '' : `, Vorgabe ${count(par, TURN, 'Nominativ')}`;
  return `Wumpus-Tag ${number}: ${howItEnded(result)}${target}.`;
}

const cavesOrNone = (some: readonly number[]): string =>
  some.length > 0 ? caves(some) : 'keiner Höhle';

const messages: Catalogue<WumpusMessages> = {
  ...wumpusRecord,
  rules: (topic): Wording => TOPICS[topic],

  welcome: (arrows): Wording =>
    `Willkommen zur Wumpus-Jagd. Das Untier schläft in diesen Höhlen, und du hast ${count(arrows, ARROW)}. Geruch heißt: Es ist nebenan. Ein Luftzug verrät eine Grube.`,
  moreToPlay: (): Wording => 'Mehr Spiele gibt es mit „Menü“.',
  goal: (arrows): Wording =>
    `In diesen Höhlen schläft der Wumpus, und du hast ${count(arrows, ARROW)}.`,
  firstSteps: (): Wording => 'Nenn eine Höhle, um hinzugehen, oder sag „schießen“.',
  welcomeBack: (arrows): Wording =>
    `Willkommen zurück auf der Jagd. Du hast noch ${count(arrows, ARROW)}.`,
  backToHunt: (): Wording => 'Zurück zur Jagd.',
  newHunt: (variety): Wording =>
    vary(variety, 'Eine neue Jagd beginnt.', 'Neue Jagd, neues Glück.', 'Auf ein Neues.'),
  newHuntIn: (system): Wording => `Eine neue Jagd beginnt, ${inThe(SYSTEM_NOUNS[system])}.`,
  sameCaves: (): Wording => 'Alles ist wieder wie am Anfang. Diese Runde ist nur zum Üben.',
  todaysCave: (par): Wording =>
    par === null
      ? 'Das ist die Höhle des Tages.'
      : `Das ist die Höhle des Tages, für alle dieselbe. Mit einem Zug oder Tipp beginnt dein einziger gewerteter Versuch. Die Vorgabe: ${count(par, TURN, 'Nominativ')}, ganz ohne Raten.`,
  todaysCaveAgain: (): Wording =>
    'Deinen gewerteten Versuch hattest du heute schon, diese Runde ist also nur zum Üben.',
  earlierDaily: (counts): Wording =>
    counts
      ? 'Du steckst noch in deiner letzten Tageshöhle. Sie zählt, wenn du sie heute zu Ende spielst.'
      : 'Du steckst noch in einer alten Tageshöhle, die nicht mehr als solche zählt.',
  dailyResult,
  dailyCardTitle: (): Wording => 'Wumpus-Jagd: Höhle des Tages',
  dailyTooLate: (): Wording => 'Dieser Tag ist längst vorbei und zählt für keine Serie mehr.',
  systemTrait: (system): Wording => SYSTEM_TRAITS[system],
  systems: (): Wording =>
    `Es gibt sechs Höhlensysteme: ${and(Object.values(SYSTEM_NOUNS).map((noun) => the(noun)))}. Zum Ausprobieren sag zum Beispiel „spiel den Torus“.`,
  unknownSystem: (): Wording => 'Dieses Höhlensystem kenne ich nicht.',

  huntSettings: (system, classic): Wording =>
    `Du jagst ${inThe(SYSTEM_NOUNS[system])}, ${classic ? 'nach den klassischen Regeln' : 'mit ruhigem Start'}.`,
  huntRulesChosen: (classic): Wording =>
    classic
      ? 'Klassische Regeln: Wie im Original kann die Jagd direkt neben einer Gefahr beginnen. Mit „ruhiger Start“ stellst du das zurück.'
      : 'Ruhiger Start: Die Jagd beginnt in einer Höhle ohne Warnung.',
  cavesShifted: (system, harder): Wording =>
    `Dann also ${harder ? 'schwerere' : 'leichtere'} Höhlen. ${SYSTEM_TRAITS[system]}`,
  fromNextHunt: (): Wording => 'Das gilt ab der nächsten Jagd.',
  hardestHunt: (): Wording =>
    'Schwerer wird die Jagd nicht. Für ganz neuen Ärger sag „Expedition“.',
  easiestHunt: (): Wording =>
    'Leichter wird die Jagd nicht, aber ein „Tipp“ hilft dir weiter. Für weniger Höhlen sag „Expedition“.',

  bareCave: (cave): Wording => `${cave}.`,
  bareClues: (warnings, exits): Wording => [
    ...warnings.map((warning) => BARE_WARNINGS[warning]),
    `Zur ${exits.join(', ')}.`,
  ],
  askNextInHunt: (): Wording => 'Wohin?',
  askSameCaves: (): Wording => 'Noch ein Versuch in denselben Höhlen?',
  askNewHunt: (): Wording => 'Noch eine Jagd?',
  dailyAtStake: (streak): Wording =>
    `Das ist dein einziger gewerteter Versuch in der Tageshöhle${streak > 0 ? `, und daran hängt deine Serie von ${count(streak, DAY, 'Dativ')}` : ''}.`,
  huntWasLost: (): Wording => 'Deine letzte Jagd hast du verloren.',
  askAbandonHunt: (): Wording => 'Damit wäre die laufende Jagd vorbei. Willst du sie aufgeben?',

  strayed: ({ from, wanted, flew }): Wording =>
    `Von Höhle ${from} führt kein Gang zur ${wanted}, also trudelt der Pfeil ${shotAlong(flew)}.`,
  missed: (variety): Wording =>
    vary(
      variety,
      'Daneben. Der Lärm weckt den Wumpus.',
      'Vorbei, und der Wumpus regt sich.',
      'Daneben. Die Wand ist leicht verletzt, und der Wumpus ist wach.',
    ),
  mayHaveMoved: (): Wording => 'Er kann jetzt woanders sein.',
  hit: (cave, variety): Wording =>
    vary(
      variety,
      `Ein Heulen aus Höhle ${cave}, dann ein gewaltiger Plumps.`,
      `Dein Pfeil trifft ihn in Höhle ${cave}. Die Luft wird sofort besser.`,
      `Gebrüll aus Höhle ${cave}, dann Stille.`,
    ),
  won: (): Wording => 'Der Wumpus ist erlegt! Du hast gewonnen!',
  kill: (clean, explain): Wording => {
    if (clean)
      return explain
        ? 'Ein Meisterschuss: Nach deinen Hinweisen musste er treffen.'
        : 'Ein Meisterschuss.';
    return explain
      ? 'Allerdings ein Glückstreffer: Das hätte auch danebengehen können.'
      : 'Ein Glückstreffer.';
  },
  shotSelf: (variety): Wording =>
    vary(
      variety,
      'Der Pfeil kommt um die Ecke und trifft dich in den Rücken. Der Schuss ging nach hinten los.',
      'Der Pfeil kommt zurück und trifft dich. Selbst dem Wumpus ist das peinlich.',
    ),
  pounced: (variety): Wording =>
    vary(
      variety,
      'Er stapft in deine Höhle und frisst dich.',
      'Er kommt wegen Ruhestörung vorbei und frisst dich.',
    ),
  outOfArrows: (variety): Wording =>
    vary(
      variety,
      'Das war dein letzter Pfeil. Der Wumpus deckt in Ruhe den Tisch.',
      'Das war dein letzter Pfeil, und er hat mitgezählt.',
    ),
  bumpedAndSpared: (cave): Wording =>
    `In Höhle ${cave} stolperst du über den Wumpus! Er schnaubt und trollt sich.`,
  carried: (roost): Wording => `In Höhle ${roost} packen dich Fledermäuse!`,
  carriedOn: (roosts): Wording =>
    `Sie reichen dich an die Verwandtschaft in ${caves(roosts)} weiter, und schon fliegst du wieder.`,
  wumpusWas: (cave): Wording => `Der Wumpus war in Höhle ${cave}.`,
  wumpusMoved: (began, between, ended): Wording =>
    `Der Wumpus war erst in Höhle ${began}${between.length > 0 ? `, dann in ${caves(between)}` : ''} und zuletzt ${ended === began ? 'wieder ' : ''}in der ${ended}.`,
  hazardsWere: (pits, bats): Wording =>
    `${agree(pits, 'Die Grube war', 'Die Gruben waren')} in ${cavesOrNone(pits)}, die Fledermäuse in ${cavesOrNone(bats)}.`,

  helpExploring: (exits, example): Wording =>
    `Finde den Wumpus am Geruch und erlege ihn. Zum Gehen sag ${or(exits)}. Zum Schießen sag „schieß auf ${example}“. Du kannst auch sagen: „wo bin ich“, „was weiß ich“, „Tipp“, „warte“, „Regeln“, „neues Spiel“ oder „Menü“ für die anderen Spiele.`,
  helpLost: (): Wording =>
    'Mit „ja“ versuchst du es in denselben Höhlen noch einmal. Mit „nein“ erfährst du, wo alles war. Du kannst auch „neues Spiel“ sagen.',
  helpFinished: (): Wording =>
    'Mit „ja“ beginnt eine neue Jagd, mit „nein“ hörst du auf. Du kannst auch sagen: „dieselben Höhlen nochmal“, „Höhle des Tages“, „welche Höhlen gibt es“, „meine Bilanz“ oder „Menü“ für die anderen Spiele.',
};

export const wumpus = { ...withNumbersInWords(messages), dailyResult };
