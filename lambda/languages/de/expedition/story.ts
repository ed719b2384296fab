import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import type { Variants } from '../../text';
import { names } from '../names';
import { CAVE, LANDMARK_NOUNS, TORCH } from '../nouns';
import { count, the } from '../words';

/** Each depth's one new idea. With its name and its hazards, it takes 45 words at most. */
const RULES: readonly string[] = [
  'Einen Wumpus riechst du von nebenan.',
  'Neu hier: eine Grube. Ihren Luftzug spürst du von nebenan. Ohne Luftzug ist nebenan keine.',
  'Neu hier: Fledermäuse. Du hörst sie von nebenan. Wenn du ihre Höhle betrittst, tragen sie dich zurück und plündern deinen Rucksack.',
  'Hier musst du zählen. Wenn du beide Gruben eingekreist hast, kann nirgends sonst eine sein.',
  'Neu hier: Wasserfälle. In drei Höhlen geht jede Warnung im Tosen unter. Halte sie nie für ruhige Höhlen.',
  'Dieser Neffe behält seinen Eingang im Auge und duckt sich. Finde ihn, geh eine Höhle zurück und schieß um die Ecke.',
  'Hier wohnen zwei Neffen, und sie riechen gleich. Triffst du einen, verfliegt sein Geruch.',
  'Alles liegt auf der anderen Seite. Finde das Nest der Fledermäuse und geh hinein, dann fliegst du hinüber.',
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
    'Die Gartenzwerge haben Sprechverbot.',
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

/** The first nine suit depths 2 to 10. None may have a number, or suggest a warning or a thing's sound. */
const HECKLES: Variants = [
  'Ich höre Sie denken. Das geht auch leiser.',
  'Sind das Stiefel, oder tragen Sie Kochtöpfe?',
  'Immer noch am Zählen? Nehmen Sie die Zehen dazu, das hilft.',
  'Ich höre Sie immer noch. Mit Ohrstöpseln. Denken Sie mal darüber nach.',
  'Neffe! Kopf runter! Nein, das andere Runter!',
  'Ich kann sie auch nicht auseinanderhalten. Suchen Sie sich aus, wen Sie treffen.',
  'Kehren Sie um. Hier unten bin nur ich, und ich bin nicht zu Hause.',
  'Nichts anfassen! Dieser Haufen hat System.',
  'Sie stehen auf meinem Pantoffel.',
  'Sie schon wieder. Ich lag gerade so schön.',
  'Zu meiner Zeit hatten Helden noch den Anstand, sich zu verlaufen.',
  'Ich war fast eingeschlafen. Nur damit Sie es wissen.',
  'Kommen Sie eigentlich von weit her, nur um zu stören?',
];

export const expeditionStory = {
  premise: (torches): Wording =>
    `Der Alte Wumpus stiehlt dein Dorf, Geräusch für Geräusch. Gestern war es die Glocke. Er wohnt 10 Ebenen tief, hinter einer Menge Neffen, und auf jeder Ebene ist etwas von euch versteckt. Du hast ${count(torches, TORCH)}.`,
  depthName: (depth): Wording => `Ebene ${depth}, ${names.depth(depth)}.`,
  depthRule: (depth): Wording => RULES.slice(depth - 1, depth),
  waterfallsTwist: (caves): Wording =>
    `In ${count(caves, CAVE, 'Dativ')} übertönen Wasserfälle jede Warnung.`,
  watchfulTwist: (): Wording => 'Schieß aus zwei Höhlen Abstand.',
  chasmTwist: (): Wording => 'Flieg mit den Fledermäusen über die Schlucht.',
  escapesTwist: (hits): Wording => `Du brauchst ${hits} Treffer, und dazwischen flieht er.`,
  landmarkPassed: (landmark): Wording => `Unterwegs siehst du ${the(LANDMARK_NOUNS[landmark])}.`,
  landmarkColour: ({ landmark, round }): Wording => COLOUR[landmark].slice(round, round + 1),
  chalkedNote: (depth): Wording => [
    depth === 1
      ? 'Im Treppenhaus hängt ein Zettel vom Alten Wumpus:'
      : 'Ein Zettel im Treppenhaus:',
    ...NOTES.slice(depth - 1, depth).map((oldOne) => ({ oldOne })),
    { pause: 0.6 },
  ],
  heckle: (variety): Wording => [
    'Der Alte Wumpus ruft:',
    { oldOne: vary(variety, ...HECKLES) },
    { pause: 0.5 },
  ],
  oldOneWounded: (escapesLeft): Wording =>
    escapesLeft > 0
      ? ['Der Alte Wumpus sagt:', { oldOne: 'Aua. Wissen Sie eigentlich, wie spät es ist?' }]
      : [
          'Er brüllt:',
          {
            oldOne:
              'Ich weiß, wie spät es ist. Ich weiß es immer! Und jetzt sage ich kein Wort mehr.',
          },
        ],
  riddleSet: (riddle): Wording => [
    'Aus dem Dunkel ruft er:',
    {
      oldOne:
        riddle.kind === 'calls'
          ? 'Meine Hausnummer erraten Sie nie. Wo Sie auch stehen, ich sage nur: größer, oder kleiner.'
          : `Ein Rätsel, wenn Sie schon so schlau sind. Meine Hausnummer ist ${riddle.isOdd ? 'ungerade' : 'gerade'}. Meine Hausnummer ist größer als ${riddle.above}. Das eine stimmt, das andere ist gelogen.`,
    },
    { pause: 0.5 },
  ],
  oldOneCalls: (isHigher): Wording => [{ oldOne: isHigher ? 'Größer!' : 'Kleiner!' }],
  ending: (): Wording => [
    'Diesmal nagelt dein Pfeil seine Schlafmütze an die Wand. Der Alte Wumpus setzt sich auf eure Glocke und sagt:',
    {
      oldOne:
        'Dreihundert Jahre. Zu jeder vollen Stunde, direkt über meinem Bett. Ich wollte doch nur schlafen.',
    },
    { pause: 0.6 },
    'Mit Zuhören bist du bis hierher gekommen, also hörst du zu. Dann ziehst du eine Socke aus und bindest sie um den Klöppel.',
    { pause: 0.8 },
    'Am Morgen stehen die Häuser wieder da, fast in der richtigen Reihenfolge. Mittags macht die Glocke: plopp.',
  ],
  endingAgain: (): Wording => [
    'Der Alte Wumpus hebt die Tatzen und sagt:',
    { oldOne: 'Die Socke ist abgefallen.' },
    'Du gibst ihm eine neue und steigst hinauf ins Dorf.',
  ],
  villageSilent: (): Wording => [
    'Sonst ist nichts zu hören. Keine Uhr tickt, und kein Hahn kräht danach: Alle 10 Dinge sind noch unten im Dunkeln. Das Dorf geht auf Zehenspitzen und ist sehr höflich zu dir.',
    { pause: 0.8 },
    'Tief unten im Brunnen hört man jemand sehr Altes ganz wunderbar schlafen.',
  ],
  villageWhole: (): Wording => [
    'Und alle 10 Dinge sind daheim. Im Morgengrauen weckt der Hahn des Bauern den Hund des Metzgers. Der erschreckt das Pferd der Ärztin, und das tritt in die Trommel des Kapellmeisters. Die Uhr des Bäckers schlägt dreizehn. Das Fahrrad des Briefträgers rollt vorbei, obendrauf das Schaf des Schäfers, hinterher der Truthahn des Bürgermeisters. Die Katze deiner Oma spaziert der Länge nach über das Klavier der Lehrerin.',
    { pause: 0.8 },
    'Du ziehst den Kopf ein und horchst am Brunnen. Eine Stimme sagt:',
    { oldOne: 'Na endlich. Diese Stille war ja nicht auszuhalten. Morgen bitte wieder so.' },
    'Und dann schläft er ein Jahr lang durch.',
  ],
  theEnd: (): Wording => ['Ende.', { pause: 2.5 }],
  askCountStars: (): Wording => 'Willst du wissen, wie es weiterging?',
  tenthSpoon: (): Wording => [
    'Das ist der zehnte Löffel: Der Satz ist komplett! Das Dorf isst die erste Suppe seit dreihundert Jahren und verleiht dir den Großen Löffelorden. Ein Teller wird in den Brunnen hinabgelassen. Nach einer Weile sagt eine Stimme:',
    { oldOne: 'Da fehlt Salz. Danke. Aber kein Wort davon zu den Neffen.' },
    { pause: 0.6 },
  ],
  storySoFar: (isPastEnding): Wording =>
    isPastEnding
      ? 'Der Alte Wumpus schläft endlich, aber seine Vettern haben die Löffel.'
      : 'Der Alte Wumpus hat dein Dorf gestohlen, und du steigst ihm 10 Ebenen tief hinterher.',
  moreBelow: (): Wording =>
    'Nur die Löffel sind noch verschwunden, und die Treppe führt weiter hinab, zu seinen Vettern.',
} satisfies SomeOf<ExpeditionMessages>;
