import type { HelpMessages, OtherTopic } from '../../dialog/help-messages';
import type { Playable } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { ARROW, CAVE, TORCH, TURN } from './nouns';
import { withNumbersInWords } from './number-words';
import { and, count } from './words';

const TOPICS: Record<OtherTopic, string> = {
  credits:
    'Gregory Yob hat die Jagd auf den Wumpus neunzehnhundertdreiundsiebzig erfunden. Diese Fassung zum Hören ist freie Software.',
  hunt: 'Die Jagd ist der Klassiker von neunzehnhundertdreiundsiebzig: zwanzig dunkle Höhlen, zwei Gruben, ein paar Fledermäuse, fünf krumme Pfeile und ein Wumpus, den du am Geruch findest.',
  labyrinth:
    'Durchs Labyrinth gehst du nach Himmelsrichtungen. Sammle Schätze, erlege die Otyughs, die du riechst, und finde den Ausgang.',
  hunters:
    'Vier Spielfiguren teilen sich diese Höhlen: Fuchs, Kauz, Grimbart und Hase. Jede hat ihre eigenen Spiele, ihre Bilanz und ihre Einstellungen. Sag „ich bin Kauz“ zum Wechseln, oder „wer führt“ zum Vergleichen.',
  borders:
    'Zwei Höhlen grenzen aneinander, wenn ein Gang sie verbindet. Ein Geruch oder Luftzug kommt immer aus einer angrenzenden Höhle. Was an eine ruhige Höhle grenzt, ist sicher.',
  ahead:
    'Weiter geht es in Höhlen, in denen du noch nicht warst. Zurück geht es in solche, die du schon kennst. Die sind also sicher.',
  quiet:
    'In einer ruhigen Höhle gibt es weder Geruch noch Luftzug, und du hörst keine Fledermäuse. Von dort ist also jeder Gang sicher.',
  sounds:
    'Die Geräusche begleiten nur die Worte und verraten nichts: Ich sage immer, was du riechst, spürst und hörst. Willst du nur die Worte, sag „Geräusche aus“.',
  'take-back':
    'Sag „rückgängig“, und ich nehme die letzte Änderung zurück, sogar deinen Tod. Das geht nur einmal hintereinander, und nur, bis du aufhörst. Rettet es dir Leben, Pfeil, Ausrüstung oder Lebenspunkte, zählt das Spiel als eines mit Hilfe.',
  'read-backs':
    'Vor einem langen Weg oder Schuss frage ich nach, ob ich dich richtig verstanden habe. Mit „Rückfragen aus“ lasse ich das. Immer frage ich, bevor du ein Spiel aufgibst oder in eine Gefahr läufst, die ich dir genannt habe.',
  par: 'Die Vorgabe ist die Zahl der Züge, die man mit umsichtigem Spiel in der Tageshöhle braucht.',
};

const GAMES: Record<Playable, string> = {
  hunt: 'die Jagd',
  daily: 'die Höhle des Tages',
  expedition: 'die Expedition',
  labyrinth: 'das Labyrinth',
  contest: 'den Wettstreit',
};

const INVITATIONS: Record<Playable, string> = {
  hunt: 'Willst du jetzt auf die Jagd gehen?',
  daily: 'Willst du jetzt die Höhle des Tages spielen?',
  expedition: 'Willst du jetzt zur Expedition aufbrechen?',
  labyrinth: 'Willst du jetzt ins Labyrinth?',
  contest: 'Wollt ihr jetzt zum Wettstreit antreten?',
};

/** A take-back is "rückgängig" and undoes a "Zug", since "zurück" and "Schritt" are for walking. */
export const help = withNumbersInWords<Catalogue<HelpMessages>>({
  takenBack: (): Wording => 'Rückgängig gemacht.',
  putBack: (): Wording => 'Rückgängig geht nur einmal, also gilt jetzt wieder, was vorher galt.',
  nothingToTakeBack: (): Wording => 'Es gibt nichts rückgängig zu machen.',
  askLoseAgain: (): Wording =>
    'Rückgängig geht nur einmal. Soll dein Zug wieder gelten, obwohl du damit verlierst?',
  askTakeBackDeath: (): Wording =>
    'Soll ich auch den Zug rückgängig machen, mit dem du verloren hast?',
  howToTakeBack: (): Wording => 'Falls ich mich einmal verhöre, sag „rückgängig“.',
  readBacksChosen: (on): Wording =>
    on
      ? 'Vor langen Wegen und Schüssen frage ich nach.'
      : 'Keine Rückfragen mehr. Falls ich mich verhöre, sag „rückgängig“. Mit „Rückfragen an“ kommen sie wieder.',

  adviceWas: (): Wording => 'Kurz vorher hätte ich dir diesen Tipp gegeben.',
  cannotTell: (isPlaying): Wording =>
    isPlaying
      ? 'Das kann ich dir nicht sagen. Frag „wo bin ich“ oder „was weiß ich“, oder sag „Regeln“.'
      : 'Das kann ich dir nicht sagen. Frag „wo war alles“, oder sag „meine Bilanz“ oder „Regeln“.',
  rules: (topic): Wording => TOPICS[topic],
  askPlay: (topic): Wording => INVITATIONS[topic],
  menu: (underWay): Wording => [
    'Es gibt die klassische Jagd, die Höhle des Tages, eine Expedition über 10 Ebenen, ein Labyrinth mit Schätzen und einen Wettstreit für zwei bis vier.',
    ...(underWay.length > 0
      ? [`Angefangen hast du ${and(underWay.map((game) => GAMES[game]))}.`]
      : []),
  ],
  askWhichGame: (): Wording => 'Was möchtest du spielen?',
  exampleGame: (): Wording =>
    'Nenn ein Spiel, etwa „Expedition“, oder frag „was ist das Labyrinth“. Mit „abbrechen“ bleibst du hier.',

  huntSoFar: (explored, arrows): Wording =>
    `Es gilt, den Wumpus am Geruch zu finden und zu erlegen. Du warst in ${count(explored, CAVE, 'Dativ')} und hast ${count(arrows, ARROW)}.`,
  dailySoFar: (turns, par): Wording =>
    `Das ist dein gewerteter Versuch in der Tageshöhle: bisher ${count(turns, TURN, 'Nominativ')}, bei einer Vorgabe von ${count(par, TURN, 'Dativ')}.`,
  descentSoFar: (depth, torches): Wording =>
    `Du bist auf Ebene ${depth} und hast ${count(torches, TORCH)}.`,
  dungeonGoal: (): Wording =>
    'Es gilt, Schätze zu sammeln und den Ausgang zu finden, den ein Otyugh bewacht.',
  contestGoal: (round, rounds): Wording =>
    `Es geht um die meisten Edelsteine, für sichere Höhlen und für Treffer. Das ist Runde ${round} von insgesamt ${rounds}.`,
});
