import type { Haul, LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { ShotResult } from '../../../games/labyrinth/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import { ARROW, DUNGEON, GEM_NOUNS, HEALTH, POINT } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { and, count, inOrder, or } from '../words';
import { labyrinthCoach } from './coach';
import { labyrinthMap } from './map';
import { labyrinthPlaces } from './places';
import { TOPICS } from './rules';
import { labyrinthSettings } from './settings';
import { distanceWords, gems, nameOf, things } from './words';

interface ShotWords {
  readonly plain: string;
  readonly colour: [string, ...string[]];
}

const SHOTS: Readonly<Record<ShotResult, ShotWords>> = {
  missed: {
    plain: 'Daneben.',
    colour: [
      'Der Pfeil klappert auf Stein.',
      'Der Pfeil trifft nur Luft.',
      'Die Wand wird es überleben.',
    ],
  },
  injured: {
    plain: 'Treffer! Der Otyugh ist verwundet.',
    colour: ['Noch ein Pfeil, und er ist erledigt.'],
  },
  killed: {
    plain: 'Treffer! Der Otyugh ist tot.',
    colour: [
      'Niemand wird ihn vermissen.',
      'Er fällt um wie ein nasser Sack.',
      'Das nimmt er persönlich.',
    ],
  },
};

const CARRIED_OUT: Readonly<Record<Haul['share'], (haul: Haul) => string>> = {
  'no-treasure': () => 'Deine Taschen sind leer.',
  none: ({ total }) => `Deine Taschen sind leer, dabei gab es Schätze für ${count(total, POINT)}.`,
  some: ({ carried, total }) =>
    `Deine Beute: ${carried === 1 ? 'einer' : carried} von ${total} möglichen Punkten.`,
  all: ({ carried }) => `Du hast sämtliche Edelsteine, das macht ${count(carried, POINT)}.`,
};

const messages: Catalogue<LabyrinthMessages> = {
  ...labyrinthCoach,
  ...labyrinthMap,
  ...labyrinthPlaces,
  ...labyrinthSettings,
  rules: (topic): Wording => TOPICS[topic],

  welcomeToLabyrinth: (): Wording =>
    'Willkommen im Ewigen Labyrinth. Sammle Schätze und finde den Ausgang. Dort wacht ein Monster, der Otyugh. 2 Treffer töten ihn. Du hast 3 Pfeile.',
  firstDungeonSteps: (): Wording =>
    'Nenn eine Richtung, sag „schießen“, oder geh mit „erkunden“ weiter, bis etwas passiert.',
  newDungeon: (variety): Wording =>
    vary(
      variety,
      'Ein neues Verlies tut sich auf.',
      'Knirschend schieben sich die Wände neu zurecht.',
    ),
  sameDungeon: (): Wording => 'Dasselbe Verlies, von vorn. Diese Runde ist nur zum Üben.',
  welcomeBackToLabyrinth: (): Wording => 'Willkommen zurück im Labyrinth.',
  backToLabyrinth: (): Wording => 'Zurück ins Labyrinth.',

  aimExits: (exits): Wording => `Du kannst nach ${or(exits.map(nameOf))} schießen.`,
  describePlayer: (health, arrows, held, worth): Wording => {
    const purse =
      held.length > 0
        ? `Du trägst ${and(gems(held))}, das macht ${count(worth, POINT)}.`
        : 'Schätze hast du keine.';
    return `Du hast ${count(health, HEALTH)} und ${count(arrows, ARROW)}. ${purse}`;
  },

  askWhichWay: (): Wording => 'Wohin?',
  askShootWhichWay: (): Wording => 'In welche Richtung schießt du?',
  askHowFar: (direction): Wording =>
    `Wie viele Höhlen weit nach ${nameOf(direction)}, von 1 bis 5?`,
  askFightOrFlee: (): Wording => 'Kämpfen oder fliehen?',
  askFleeWhichWay: (): Wording => 'Wohin fliehst du?',
  askSameDungeon: (): Wording => 'Noch ein Versuch im selben Verlies?',
  askNewDungeon: (): Wording => 'Ein neues Verlies?',
  dungeonWasLost: (): Wording => 'Dein letztes Verlies hast du nicht überlebt.',
  helpedByTakeBack: (): Wording => 'Du weißt jetzt mehr, also zählt diese Beute nicht als Rekord.',
  askAbandonDungeon: (): Wording => 'Willst du dieses Verlies aufgeben und neu anfangen?',
  askSteps: (steps): Wording => `Willst du nach ${inOrder(steps.map(nameOf))} gehen?`,
  askGoOn: (): Wording => 'Willst du trotzdem weitergehen?',

  dungeonOptions: (): Wording =>
    'Nenn eine Richtung, oder sag „erkunden“, „schießen“ oder „Hilfe“.',
  exampleDirection: (exit): Wording =>
    `Sag zum Beispiel „geh nach ${nameOf(exit)}“ oder „schieß eine Höhle weit nach ${nameOf(exit)}“.`,
  exampleAimDirection: (exit): Wording =>
    `Nenn eine Richtung, etwa „${nameOf(exit)}“, oder sag „abbrechen“.`,
  exampleCombat: (exit): Wording => `Sag „kämpfen“ oder „flieh nach ${nameOf(exit)}“.`,

  wall: (direction): Wording => `Im ${nameOf(direction)} ist eine Wand.`,
  missedDirection: (): Wording => 'Die Richtung habe ich leider nicht verstanden.',
  directionsNotNumbers: (): Wording =>
    'Im Labyrinth geht es nach Himmelsrichtungen, nicht nach Nummern.',
  whichTunnel: (exit): Wording =>
    `Welchem Gang? Sag zum Beispiel „folge dem Gang nach ${nameOf(exit)}“.`,
  notMovedYet: (): Wording => 'Noch gibt es keinen Weg zurück.',
  badDistance: (): Wording => 'Ein Pfeil fliegt mindestens eine Höhle weit und höchstens 5.',
  noArrows: (): Wording => 'Dein Köcher ist leer. Vielleicht liegen irgendwo Pfeile herum.',
  nothingToPickUp: (): Wording => 'So etwas liegt hier nicht.',
  nothingToFight: (): Wording => 'Niemand greift dich an.',
  beholderBlocks: (): Wording => 'Der Betrachter ist im Weg.',
  noShotToRepeat: (): Wording => 'Von hier aus hast du noch nicht geschossen.',
  alreadyDead: (): Wording => 'Dieser Otyugh ist schon tot.',
  repeatOrStrike: (): Wording => 'Um das noch einmal zu hören, sag „wiederholen“.',
  howToShootAgain: (): Wording => 'Mit „nochmal“ gibst du ihm den Rest.',
  keepsItsSecrets: (): Wording =>
    'Das Labyrinth wahrt seine Geheimnisse, bis das Spiel vorbei ist.',
  wouldSpoilReplay: (): Wording =>
    'Das würde dir den nächsten Versuch verderben. Wenn du es trotzdem wissen willst, frag: „wo war alles“.',

  pickedUp: (items): Wording => `Du nimmst ${things(items)}.`,
  shot: ({ result }, brief, variety): Wording => {
    const { plain, colour } = SHOTS[result];
    return brief ? plain : `${plain} ${vary(variety, ...colour)}`;
  },
  fell: (variety): Wording =>
    `Du stürzt in eine Grube. ${vary(variety, 'Das dauert eine Weile.', 'Der Ausgang war das nicht.')}`,
  eatenByOtyugh: (injured): Wording =>
    injured
      ? 'Der Otyugh ist verwundet, sein Appetit nicht. Er frisst dich.'
      : 'Du läufst einem Otyugh in die Arme. Er frisst dich mit Haut und Haar.',
  slippedPast: (): Wording => 'Der verwundete Otyugh schnappt zu, doch du schlüpfst vorbei!',
  carcass: (brief): Wording => (brief ? 'Toter Otyugh.' : 'Du steigst über einen toten Otyugh.'),
  robbed: (stolen, brief): Wording => {
    if (stolen.length === 0) {
      return brief ? 'Ein Dieb findet nichts.' : 'Ein Dieb durchsucht dich und schaut mitleidig.';
    }
    if (stolen.length > 1) return `Diebe stehlen dir ${stolen.length} Edelsteine.`;
    const gem = and(stolen.map((each) => count(1, GEM_NOUNS[each])));
    return brief ? `Ein Dieb stiehlt ${gem}.` : `Ein Dieb rempelt dich an und stiehlt ${gem}.`;
  },
  metBeholder: (): Wording => 'Der Betrachter greift an, ein Ungeheuer aus lauter Augen!',
  struck: (damage): Wording => `Dein Schlag kostet ihn ${count(damage, POINT)}.`,
  killedBeholder: (): Wording =>
    'Der Betrachter drückt ein Auge zu, dann alle anderen. Er ist tot.',
  wounded: (damage): Wording => `Sein Biss kostet dich ${count(damage, POINT)}.`,
  standing: (health, its, brief): Wording =>
    brief
      ? `Leben: du ${health}, er ${its}.`
      : `Du hast ${count(health, HEALTH)}, er hat ${its === 1 ? 'einen' : its}.`,
  healthLeft: (health): Wording => `Du hast noch ${count(health, HEALTH)}.`,
  fled: (direction): Wording => `Du rennst nach ${nameOf(direction)}.`,
  slain: (): Wording => 'Der Betrachter hat dich besiegt. Er hat es kommen sehen.',
  escaped: (haul): Wording =>
    `Tageslicht! Du hast den Ausgang gefunden und gewonnen. ${CARRIED_OUT[haul.share](haul)}`,
  wayOutWas: (distance): Wording =>
    distance.length > 0
      ? `Der Ausgang lag ${distanceWords(distance)} von dir.`
      : 'Das war der Ausgang. So knapp.',
  treasureFound: ({ carried, total }): Wording =>
    total === 0
      ? 'Schätze gab es keine.'
      : `Es gab Schätze für ${count(total, POINT)}, und davon hattest du ${carried === 0 ? 'nichts' : count(carried, POINT)}.`,
  treasureMissed: (missed, total): Wording =>
    missed === 0
      ? 'Dir ist nichts entgangen.'
      : `Entgangen sind dir Schätze für ${count(missed, POINT)}, von insgesamt ${total}.`,

  helpDungeon: (exits, example): Wording =>
    `Finde die Otyughs am Geruch: Einer bewacht den Ausgang. Zum Gehen sag ${or(exits.map(nameOf))}, oder geh mit „erkunden“ sicher weiter. Mit „schieß eine Höhle weit nach ${nameOf(example)}“ triffst du nebenan. Du kannst auch sagen: „aufheben“, „zurück zum Start“, „beschreib mich“, „was weiß ich“, „Tipp“, „Regeln“, „Einstellungen fürs Verlies“ oder „zurück zur Jagd“.`,
  helpAimDirection: (): Wording =>
    'Du zielst gerade. Nenn die Richtung, in die der Pfeil fliegen soll, oder senk den Bogen mit „abbrechen“.',
  helpAimDistance: (): Wording =>
    'Du zielst gerade. Der Pfeil trifft nur in genau der Entfernung, die du nennst. Gänge zählen nicht, die nächste Höhle ist also „1“. Mit „abbrechen“ senkst du den Bogen.',
  helpCombat: (): Wording =>
    'Pfeile nützen hier nichts. Mit „kämpfen“ verliert er 1 bis 4 Lebenspunkte und du 1 bis 3. Oder nenn eine Richtung und flieh, das kostet dich ebenfalls 1 bis 3.',
  helpGoOn: (): Wording =>
    'Ein Dieb nimmt dir den besten Edelstein, und der Betrachter bedeutet Kampf. Mit „ja“ riskierst du es, mit „nein“ bleibst du hier.',
  helpDungeonOver: (): Wording =>
    'Sag „ja“ oder „nein“. Du kannst auch sagen: „neues Verlies“, „dasselbe Verlies nochmal“, „wo war alles“, „Einstellungen fürs Verlies“, „meine Bilanz“ oder „zurück zur Jagd“.',
  dungeonsWon: (won, bestHaul): Wording =>
    won === 0
      ? 'Du hast noch kein Verlies bezwungen.'
      : `Du hast ${count(won, DUNGEON)} bezwungen. Deine beste Beute brachte ${count(bestHaul, POINT)}.`,
  bestHaulYet: (): Wording => 'So viel Beute hattest du noch nie.',
};

// The map is read on a card, so it keeps its digits.
export const labyrinth = { ...withNumbersInWords(messages), ...labyrinthMap };
