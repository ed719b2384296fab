import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Refuge } from '../../../games/expedition/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { names } from '../names';
import { ARROW, GEAR_NOUNS, PIT, ROOST, STAR, TORCH, WUMPUS } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { and, caves, count, or } from '../words';
import { expeditionCoach } from './coach';
import { TOPICS } from './rules';
import { expeditionStory } from './story';
import { expeditionThings } from './things';
import { cluesIn, GEAR_USES, HAZARDS, signalsIn, THE_CLUE, theGear, theThing } from './words';

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'Wumpus-Geruch.',
  draft: 'Ein Luftzug.',
  bats: 'Fledermäuse nebenan.',
};

const REFUGES: Readonly<Record<Refuge, string>> = {
  'unheard-of':
    'Er flieht in eine Höhle, von der du noch nie gehört hast, und nimmt seinen Geruch mit.',
  unexplored:
    'Er schlägt einen Haken, in eine Höhle, die du nur vom Hören kennst. Schnuppere neu, bevor du einer ruhigen Höhle traust.',
  cornered: 'Er kann nirgends mehr hin und bleibt, wo er ist.',
};

const SEND_OFFS: [string, ...string[]] = [
  'Der Neffe humpelt davon, um es seinem Onkel zu petzen.',
  'Er zieht den Schwanz ein und geht.',
  'Er sagt ein unfeines Wort und geht nach Hause.',
  'Er zählt seine Zehen nach und hüpft davon.',
  'Er rutscht schmollend einen Wasserfall hinunter.',
  'Er hat gerade nicht hingesehen. Weg ist er.',
  'Er rennt los und schiebt alles auf seinen Bruder.',
  'Er winkt sich eine Fledermaus heran und reist ab.',
  'Er lässt eine gestohlene Kaffeekanne fallen und türmt.',
  'Er ruft, das gilt nicht, und geht.',
  'Er wollte sowieso umziehen.',
  'Er meldet sich krank.',
];

const STONE_SOUNDS: Readonly<Record<Warning, string>> = {
  smell: 'Jemand sagt: aua. Ein Wumpus!',
  draft: 'Er kommt nie an. Eine Grube!',
  bats: 'Wildes Geflatter. Fledermäuse!',
};

const startingPoint = (depth: number): string =>
  depth === 1 ? 'ganz oben' : `im Lager auf Ebene ${depth}`;

const withTorches = (lit: number): string => `mit ${count(lit, TORCH, 'Dativ')}`;

export const expedition = withNumbersInWords<Catalogue<ExpeditionMessages>>({
  ...expeditionCoach,
  ...expeditionStory,
  ...expeditionThings,
  rules: (topic): Wording => TOPICS[topic],

  setOutAgain: (lit): Wording => `Eine neue Expedition, ${withTorches(lit)}.`,
  setOutFromCamp: (lit): Wording =>
    `Du brichst vom Lager auf, ${withTorches(lit)}. Du kannst auch sagen: „starte auf Ebene 1“.`,
  noSuchCamp: (camps): Wording =>
    camps.length === 0
      ? 'Du hast noch kein Lager erreicht, also beginnt die Expedition ganz oben.'
      : `Du kannst ganz oben beginnen oder im Lager auf Ebene ${or(camps)}.`,
  backToExpedition: (depth, lit, welcome): Wording =>
    `${welcome ? 'Willkommen zurück auf der' : 'Zurück zur'} Expedition: Ebene ${depth}, ${withTorches(lit)}.`,
  campMade: (): Wording => 'Du schlägst ein Lager auf, für spätere Expeditionen.',
  hazardsHere: ({ wumpuses, pits, bats }, arrows): Wording => {
    const hazards = [
      count(wumpuses, WUMPUS),
      ...(pits > 0 ? [count(pits, PIT)] : []),
      ...(bats > 0 ? [count(bats, ROOST)] : []),
    ];
    return `Es gibt ${and(hazards)}. Du hast ${count(arrows, ARROW)}.`;
  },
  newCaves: (): Wording => 'Die Gänge haben sich verschoben.',

  expeditionCave: (cave, landmark): Wording =>
    landmark === null ? `Höhle ${cave}.` : `Höhle ${cave}, ${names.landmarks[landmark]}.`,
  sensed: (warning): Wording => SENSED[warning],
  quietHere: (): Wording => 'Ruhig.',
  waterfallHere: (): Wording => 'Ein tosender Wasserfall.',
  aheadAndBehind: ({ ahead, behind }, saysBehind): Wording => {
    if (behind.length === 0) return `${agree(ahead, 'Ein Gang', 'Gänge')} zur ${and(ahead)}.`;
    if (ahead.length === 0)
      return saysBehind ? `Nur zurück zur ${or(behind)}.` : 'Kein neuer Gang.';
    return `Weiter zur ${or(ahead)}${saysBehind ? `, zurück zur ${or(behind)}` : ''}.`;
  },
  caveInBrief: (note, saysBehind): Wording => {
    const { cave, waterfall, ahead, behind } = note;
    const sensed = signalsIn(note).join(', ') || (waterfall ? 'Wasserfall' : 'Ruhig');
    const back = saysBehind && behind.length > 0 ? `; zurück ${behind.join(', ')}` : '';
    return `${cave}. ${sensed}. ${ahead.join(', ') || 'Nichts Neues'}${back}.`;
  },
  askNext: (): Wording => 'Wohin?',
  alsoBorders: (exit, other): Wording => `Die ${exit} grenzt an ${cluesIn([other])}.`,
  knownEmpty: (empty): Wording =>
    `Du weißt, dass ${and(empty)} leer ${agree(empty, 'ist', 'sind')}.`,
  foundThere: (cave, hazard): Wording => `In Höhle ${cave} hast du ${HAZARDS[hazard]} gefunden.`,
  clueMeant: (note, orHere): Wording => {
    const clues = signalsIn(note, THE_CLUE, 'das ');
    return `${capital(and(clues))} in der ${note.cave} ${agree(clues, 'kam', 'kamen')} aus der ${or(note.ahead)}${orHere ? ' oder von hier' : ''}.`;
  },
  noWayThere: (): Wording => 'Das liegt auf der anderen Seite der Schlucht.',
  placeNotFound: (): Wording => 'Das hast du auf dieser Ebene noch nicht gefunden.',
  whichPlace: (): Wording => 'Nenn die Nummer einer Höhle.',

  onlyKnownTunnels: (): Wording =>
    'Das triffst du von hier nicht. Ein Pfeil folgt nur Gängen, die du kennst, durch höchstens 5 Höhlen.',
  outOfRange: (): Wording => 'So weit fliegt kein Pfeil.',
  walkedIntoRange: (cave): Wording => `Du gehst zurück zur ${cave}, in Schussweite.`,
  arrowWouldReturn: (): Wording =>
    'Diese Flugbahn führt durch deine eigene Höhle. Du behältst den Pfeil.',
  doorwayWatched: (here, target): Wording =>
    target === null
      ? 'Er behält seinen Eingang im Auge. Der Pfeil muss durch mindestens zwei Höhlen fliegen.'
      : `Er behält seinen Eingang im Auge und würde sich ducken. Sag „zurück“ und dann „schieß durch ${here}, ${target}“.`,
  wastedShot: (): Wording => 'Vorsicht: Dort warst du schon, dieser Schuss kann nur danebengehen.',
  arrowMissed: (): Wording => 'Daneben.',
  heComesForYou: (lairs): Wording =>
    lairs.length === 1
      ? `Pfeile zählen kann er auch. Er schlendert aus ${caves(lairs)} und frisst dich.`
      : `Pfeile zählen können sie auch. Sie schlendern aus ${caves(lairs)} und teilen brüderlich. Dich.`,
  wumpusDown: (cave, variety): Wording => [
    `Erwischt, in Höhle ${cave}!`,
    vary(variety, ...SEND_OFFS),
  ],
  wumpusesLeft: (left): Wording =>
    `Sein Geruch verfliegt. Noch ${count(left, WUMPUS, 'Nominativ')}.`,
  wumpusWounded: (cave): Wording => `Treffer in Höhle ${cave}!`,
  wumpusFled: (refuge): Wording => REFUGES[refuge],
  ropeHolds: (cave): Wording =>
    `In Höhle ${cave} ist eine Grube! Dein Seil hält gerade lange genug, und du kletterst zurück.`,
  batsCarry: (roost, taken): Wording =>
    `In Höhle ${roost} packen dich Fledermäuse und tragen dich zurück.${taken ? ` ${capital(theGear(taken))} behalten sie.` : ''}`,
  batsFerry: (): Wording =>
    'Die Fledermäuse packen dich, und du baumelst über dem Nichts. Drüben lassen sie dich fallen. Einen Rückflug gibt es nicht.',
  stoneLands: (cave, struck): Wording =>
    `Du wirfst den Stein in Höhle ${cave}. ${struck === null ? 'Er kullert über nackten Boden. Die Höhle ist sicher.' : STONE_SOUNDS[struck]}`,
  askStoneCave: (): Wording => 'In welche Höhle wirfst du den Stein?',
  helpThrowing: (): Wording =>
    'Nenn eine Nachbarhöhle, und der Stein verrät dir, was darin ist. Mit „abbrechen“ behältst du ihn.',
  noStone: (): Wording => 'Du hast keinen Stein. Vielleicht findest du am Ende einer Ebene einen.',
  stoneNotNeeded: (cave): Wording =>
    `Du weißt schon, was in der ${cave} ist, und behältst den Stein.`,
  stonePocketed: (): Wording => 'Du steckst den Stein wieder ein.',

  starsWon: (stars, shortfall, leftBehind): Wording => {
    const reasons = [
      ...(shortfall ? [shortfall === 'help' ? 'Hilfe bekommen' : 'geraten'] : []),
      ...(leftBehind ? [`${theThing(leftBehind)} zurückgelassen`] : []),
    ];
    const won = capital(count(stars, STAR, 'Nominativ'));
    return reasons.length > 0 ? `${won}, denn du hast ${and(reasons)}.` : `${won}!`;
  },
  starsExplained: (): Wording =>
    'Je einen gibt es für den Wumpus, für die Rettung und fürs Auskommen ohne Hilfe und Raten.',
  thatWasAGuess: (): Wording => 'Das war geraten und kostet einen Stern dieser Ebene.',
  newRank: (rank): Wording => `Dein neuer Rang: ${names.ranks[rank]}.`,
  gearUse: (gear): Wording => GEAR_USES[gear],
  packIsFull: (taken, left): Wording =>
    `Dein Rucksack ist voll: Für ${taken.length > 1 ? 'etwas Neues' : and(taken.map(theGear))} müsstest du ${theGear(left)} hierlassen. Mit „nein“ behältst du alles.`,
  askGear: (offer): Wording => `Nimmst du ${or(offer.map(theGear))}?`,
  exampleGear: (gear): Wording => `Sag zum Beispiel „${theGear(gear)}“.`,
  helpChoosing: (offer): Wording => [
    'Such dir eine Sache für den Abstieg aus.',
    ...offer.map((gear) => GEAR_USES[gear]),
    'Es geht auch ohne, du kannst also „nein“ sagen.',
  ],
  notOnOffer: (): Wording => 'Das liegt hier nicht.',
  askTakeGear: (gear, left): Wording => {
    if (gear === null) return 'Willst du absteigen, ohne etwas mitzunehmen?';
    return left
      ? `Tauschst du ${theGear(left)} gegen ${theGear(gear)}?`
      : `Nimmst du ${theGear(gear)}?`;
  },
  gearTaken: (taken, left): Wording =>
    left === null
      ? `Du nimmst ${theGear(taken)}.`
      : `Du tauschst ${theGear(left)} gegen ${theGear(taken)}.`,
  howToThrow: (): Wording => 'Wenn du ihn brauchst, sag „wirf den Stein“.',
  depthIsCleared: (depth): Wording => `Ebene ${depth} ist geschafft.`,
  askGoDeeper: (): Wording => 'Willst du die Löffel holen?',

  torchOut: (left): Wording =>
    `Das kostet eine Fackel. Du hast noch ${left === 1 ? 'eine' : left}.`,
  lastTorchOut: (): Wording => 'Deine letzte Fackel erlischt.',
  expeditionOver: (depth, stars): Wording =>
    `Die Expedition endet auf Ebene ${depth}, ${stars === 0 ? 'ohne Sterne' : `mit ${count(stars, STAR, 'Dativ')}`}.`,
  askRetry: (depth): Wording => `Willst du Ebene ${depth} noch einmal versuchen?`,
  helpFallen: (): Wording =>
    'Mit „ja“ versuchst du diese Ebene in neuen Höhlen noch einmal, mit „nein“ hörst du vorerst auf. Jede Ebene ist ohne Raten zu schaffen.',
  askSetOut: (depth): Wording => `Willst du noch einmal aufbrechen, ${startingPoint(depth)}?`,
  askAbandonExpedition: (depth): Wording =>
    `Damit wäre diese Expedition vorbei. Willst du ${startingPoint(depth)} neu anfangen?`,
  helpExpeditionOver: (): Wording =>
    'Mit „ja“ beginnt eine neue Expedition, mit „nein“ hörst du auf. Du kannst auch sagen: „starte auf Ebene 1“, „meine Bilanz“ oder „zurück zur Jagd“.',
  depthIsLost: (): Wording => 'Dieser Versuch ist vorbei.',
  hitsWereIn: (hits): Wording => `Einen Wumpus getroffen hast du in ${caves(hits)}.`,
  depthHeld: ({ smell, draft, bats }): Wording => {
    const held = [
      ...(smell.length > 0
        ? [`${agree(smell, 'einen Wumpus', 'Wumpusse')} in ${caves(smell)}`]
        : []),
      ...(draft.length > 0 ? [`${agree(draft, 'eine Grube', 'Gruben')} in ${caves(draft)}`] : []),
      ...(bats.length > 0 ? [`Fledermäuse in ${caves(bats)}`] : []),
    ];
    return held.length === 0
      ? 'Sonst war hier unten nichts.'
      : `Auf dieser Ebene gab es ${held.join('; ')}.`;
  },

  supplies: (lit, arrows, carried): Wording =>
    `Du hast ${and([count(lit, TORCH), count(arrows, ARROW), ...carried.map(({ gear, held }) => count(held, GEAR_NOUNS[gear]))])}.`,
  expeditionRecord: (deepest, stars, rank): Wording =>
    `Auf der Expedition hast du Ebene ${deepest} erreicht und ${count(stars, STAR)} gesammelt. Dein Rang: ${names.ranks[rank]}.`,
  starsToNextRank: (stars, rank): Wording =>
    `Noch ${count(stars, STAR, 'Nominativ')} bis zum Rang ${names.ranks[rank]}.`,
  hardChosen: (hard, wasHard): Wording => {
    if (hard && wasHard) return 'Du bist schon auf dem schweren Abstieg. Schlimmer wird es nicht.';
    if (hard)
      return 'Also der schwere Abstieg, ab den nächsten neuen Höhlen. Ruhige Gänge allein verraten den Wumpus dann nie, aber raten musst du trotzdem nicht. Wird es dir zu viel, sag „mach es leichter“.';
    return wasHard
      ? 'Ab den nächsten neuen Höhlen ist Schluss mit dem schweren Abstieg.'
      : 'Sag „Tipp“, so oft du willst. Das kostet einen Stern je Ebene und stimmt immer.';
  },
  hardOnOffer: (): Wording => 'Für einen Abstieg ohne leichte Ebenen sag „mach es schwerer“.',
  hardIsOn: (): Wording => 'Du bist auf dem schweren Abstieg.',
  hardDepth: (): Wording => 'Eine schwere Ebene.',
  hardRecord: (depth): Wording => `Auf dem schweren Abstieg hast du Ebene ${depth} geschafft.`,
  findThePath: (target, doors, here, exits): Wording =>
    `Er behält seinen Eingang im Auge, und diesmal suchst du die Flugbahn selbst. Die ${target} grenzt an ${caves(doors, 'Akkusativ')}. Du bist in der ${here}, mit ${agree(exits, 'einem Gang', 'Gängen')} zur ${and(exits)}. Halte zwei Höhlen Abstand und nenn dann jede Höhle der Flugbahn.`,
  thisIsDepth: (depth): Wording => `Das ist Ebene ${depth}.`,
  helpExpedition: (example): Wording =>
    `Nenn eine Höhle, um hinzugehen, oder sag „erkunden“ für die ruhigen Gänge. Bist du dir sicher, sag „schieß auf ${example}“. Rette vor dem letzten Treffer, was gestohlen wurde. „Was weiß ich“ ist kostenlos, ein „Tipp“ kostet einen Stern. Du kannst auch „Regeln“, „was habe ich gerettet“ oder „zurück zur Jagd“ sagen.`,
});
