import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { names } from '../names';
import { CAVE, TORCH } from '../nouns';
import { count } from '../words';

/** Each depth's one new idea. With its name and its hazards, it takes 45 words at most. */
const RULES: readonly string[] = [
  'Einen Wumpus riechst du von nebenan.',
  'Neu hier: eine Grube. Ihren Luftzug spürst du von nebenan. Ohne Luftzug ist nebenan keine.',
  'Neu hier: Fledermäuse. Du hörst sie von nebenan. Wenn du ihre Höhle betrittst, tragen sie dich zurück und plündern deinen Rucksack.',
  'Hier musst du zählen. Wenn du beide Gruben eingekreist hast, kann nirgends sonst eine sein.',
  'Neu hier: Wasserfälle. In drei Höhlen geht jede Warnung im Tosen unter. Halte sie nie für ruhige Höhlen.',
  'Dieser Neffe behält seinen Eingang im Auge und duckt sich. Finde ihn, geh eine Höhle zurück und schieß um die Ecke.',
  'Hier wohnen zwei Neffen, und sie riechen gleich. Triffst du einen, verfliegt sein Geruch.',
  'Er sitzt auf der anderen Seite, und hinüber kommst du nur mit den Fledermäusen. Finde ihr Nest und geh hinein.',
  'Von allem zwei, auch von den Wasserfällen. Lass dir Zeit.',
  'Hier wohnt der Alte Wumpus persönlich. Du musst ihn dreimal treffen. Dazwischen flieht er, aber nie dorthin, wo du schon warst.',
];

/** What the Old Wumpus has chalked on the stairs below each depth. He is a neighbour who says "Sie". */
const NOTES: readonly string[] = [
  'Gehen Sie nach Hause. Hier wollen Leute schlafen.',
  'Das war mein zweitbester Neffe. Schießen Sie gefälligst in Zimmerlautstärke.',
  'Die Schmiede hat gehämmert, also habe ich sie mitgenommen. Siehe Hausordnung.',
  'Sie können also zählen. Ich auch. Ich bin mit sämtlichen Schafen durch.',
  'Die Wasserfälle sollten den Lärm von oben übertönen. Ich will mein Geld zurück.',
  'Er sollte nur die Tür im Auge behalten. Ich werde seiner Mutter schreiben.',
  'Die Zwillinge haben im Schichtdienst geschnarcht. Ich bin Ihnen beinahe dankbar.',
  'Dreihundert Jahre, und zum ersten Mal bleibt jemand stehen und hört zu. Höchst verdächtig.',
  'Na schön. Kommen Sie herunter. Aber Füße abtreten.',
];

/**
 * The stolen village, a piece at a time: a line for each time that a name comes round. None may
 * suggest a smell, a draft, bats or water, which would sound like a warning.
 */
const COLOUR: Readonly<Record<Landmark, readonly string[]>> = {
  well: [
    'Am Stück gestohlen. Niemand weiß, wie.',
    'Nur die Kurbel. Frisch geölt.',
    'Der Eimer ist voller gebrauchter Ohrstöpsel.',
  ],
  chapel: [
    'Die Gesangbücher sind geknebelt.',
    'Der Turm liegt hier, die Glocke fehlt.',
    'Alle Sitzkissen sind nach unten gewandert.',
  ],
  forge: [
    'Der Amboss steckt in einem Federbett.',
    'Jeder Hammer trägt einen Fäustling.',
    'Im Blasebalg ist ein Knoten.',
  ],
  library: [
    'Der Alte wollte nur das Schild mit dem Redeverbot.',
    'Alle Gutenachtgeschichten sind ausgeliehen.',
    'Ein Buch liegt offen: Einschlafen für Anfänger.',
  ],
  garden: [
    'Hier steht der Dorfhahn, sehr kleinlaut.',
    'Der Rasenmäher wurde begraben. Tief.',
    'Nur der Baldrian steht noch.',
  ],
  throne: [
    'Der Sessel des Bürgermeisters. Der sprang rechtzeitig ab.',
    'Darunter klemmen die Reden des Bürgermeisters.',
    'Der Alte hat darin zur Probe geschlafen. Der Thron gab nach.',
  ],
  kitchen: [
    'An allen Teekesseln fehlt die Pfeife.',
    'Neunhundert Tassen, alle mit einem Rest Honigmilch.',
  ],
  gallery: ['Auf jedem Bild schläft jemand.', 'Der Alte hat deinen Ahnen Schlafmützen gemalt.'],
  organ: ['In jeder Pfeife steckt eine Socke.', 'Alle Register sind gezogen. Und weggeschlossen.'],
  mirror: [
    'Jemand hat ihm Augenringe gemalt.',
    'Du siehst müde aus. Wie muss der Alte erst aussehen.',
  ],
  market: ['Alle Stände sind da, nur die Marktschreier nicht.', 'Kopfkissen sind ausverkauft.'],
  ballroom: [
    'Der Alte hat Teppich verlegt. Doppelt.',
    'Eine Blaskapelle hat hier ihre Tuba abgeben müssen.',
  ],
};

export const expeditionStory = {
  premise: (torches): Wording =>
    `Der Alte Wumpus stiehlt dein Dorf, jede Nacht ein Stück. Gestern war es die Glocke. Er wohnt 10 Ebenen tief, hinter einer Menge Neffen, und du hast ${count(torches, TORCH)}.`,
  depthName: (depth): Wording => `Ebene ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording =>
    `In ${count(caves, CAVE, 'Dativ')} übertönen Wasserfälle jede Warnung.`,
  watchfulTwist: (): Wording => 'Schieß aus zwei Höhlen Abstand.',
  chasmTwist: (): Wording => 'Flieg mit den Fledermäusen über die Schlucht.',
  escapesTwist: (hits): Wording => `Du brauchst ${hits} Treffer, und dazwischen flieht er.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1
      ? 'Im Treppenhaus hängt ein Zettel vom Alten Wumpus:'
      : 'Ein Zettel im Treppenhaus:',
    ...NOTES.slice(depth - 1, depth),
    { pause: 0.6 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? 'Aua, sagt der Alte Wumpus. Wissen Sie eigentlich, wie spät es ist?'
      : 'Ich weiß, wie spät es ist, brüllt er. Ich weiß es immer!',
  ending: (): Wording => [
    'Diesmal nagelt dein Pfeil seine Schlafmütze an die Wand. Der Alte Wumpus setzt sich auf eure Glocke.',
    { pause: 0.6 },
    'Dreihundert Jahre, sagt er. Zu jeder vollen Stunde, direkt über meinem Bett. Ich wollte doch nur schlafen.',
    { pause: 0.6 },
    'Mit Zuhören bist du bis hierher gekommen, also hörst du zu. Dann ziehst du eine Socke aus und bindest sie um den Klöppel.',
    { pause: 0.8 },
    'Am Morgen steht das Dorf wieder da, fast in der richtigen Reihenfolge. Mittags macht die Glocke: plopp. Und in stillen Nächten hört man tief unten im Brunnen jemand sehr Altes schnarchen.',
  ],
  theEnd: (): Wording => ['Ende.', { pause: 2.5 }],
  endingAgain: (): Wording =>
    'Der Alte Wumpus hebt die Tatzen. Die Socke ist abgefallen, sagt er. Du gibst ihm die andere.',
  moreBelow: (): Wording =>
    'Nur die Löffel sind noch verschwunden, und die Treppe führt weiter hinab, zu seinen Vettern.',
} satisfies SomeOf<ExpeditionMessages>;
