import type { ExpeditionMessages, Merit } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Refuge } from '../../../games/expedition/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { names } from '../names';
import { ARROW, CAVE, GEAR_NOUNS, PIT, ROOST, STAR, TORCH, WUMPUS } from '../nouns';
import { withNumbersInWords } from '../number-words';
import { and, caves, count, or } from '../words';
import { expeditionCoach } from './coach';
import { TOPICS } from './rules';
import { expeditionStory } from './story';
import { cluesIn, GEAR_USES, HAZARDS, sensedIn, SIGNALS, theGear } from './words';

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'Wumpus-Geruch.',
  draft: 'Ein Luftzug.',
  bats: 'Fledermäuse nebenan.',
};

const EARNED_FOR: Readonly<Record<Merit, string>> = {
  kill: 'für den Wumpus',
  unaided: 'für den Verzicht auf Tipps',
  par: 'für den kurzen Weg',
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

const won = (stars: number): string => capital(count(stars, STAR, 'Nominativ'));

const pace = (explored: number, par: number): string =>
  `Du hast ${count(explored, CAVE)} erkundet, erlaubt ${par === 1 ? 'war eine' : `waren ${par}`}.`;

export const expedition = withNumbersInWords<Catalogue<ExpeditionMessages>>({
  ...expeditionCoach,
  ...expeditionStory,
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
  parIs: (par): Wording => `Vorgabe: höchstens ${count(par, CAVE)}.`,
  newCaves: (): Wording => 'Die Gänge haben sich verschoben.',

  expeditionCave: (cave, landmark): Wording =>
    landmark === null ? `Höhle ${cave}.` : `Höhle ${cave}, ${names.landmarks[landmark]}.`,
  sensed: (warning): Wording => SENSED[warning],
  quietHere: (): Wording => 'Ruhig.',
  waterfallHere: (): Wording => 'Ein tosender Wasserfall.',
  aheadAndBehind: ({ ahead, behind }): Wording => {
    if (behind.length === 0) return `${agree(ahead, 'Ein Gang', 'Gänge')} zur ${and(ahead)}.`;
    if (ahead.length === 0) return `Nur zurück zur ${or(behind)}.`;
    return `Weiter zur ${or(ahead)}, zurück zur ${or(behind)}.`;
  },
  caveInBrief: ({ cave, warnings, waterfall, ahead, behind }): Wording => {
    const sensed =
      warnings.map((kind) => SIGNALS[kind]).join(', ') || (waterfall ? 'Wasserfall' : 'Ruhig');
    const back =
      behind.length > 0 && warnings.length < 3 ? `zurück ${behind.join(', ')}` : behind.join(', ');
    const exits = [ahead.join(', '), back].filter((part) => part !== '').join('; ');
    return `${cave}. ${sensed}. ${capital(exits)}.`;
  },
  askNext: (): Wording => 'Wohin?',
  alsoBorders: ({ exits, others }): Wording =>
    `${and(exits)} ${agree(exits, 'grenzt', 'grenzen')} an ${cluesIn(others)}.`,
  knownEmpty: (empty): Wording =>
    `Du weißt, dass ${and(empty)} leer ${agree(empty, 'ist', 'sind')}.`,
  foundThere: (cave, hazard): Wording => `In Höhle ${cave} hast du ${HAZARDS[hazard]} gefunden.`,
  wayThere: (cave, from): Wording =>
    `Der Weg zur ${cave} führt durch Höhle ${from.cave}. Dort ${sensedIn(from)}.`,
  noWayThere: (): Wording => 'Das liegt auf der anderen Seite der Schlucht.',
  placeNotFound: (): Wording => 'Das hast du auf dieser Ebene noch nicht gefunden.',
  whichPlace: (): Wording => 'Nenn die Nummer einer Höhle.',

  onlyKnownTunnels: (): Wording =>
    'Das triffst du von hier nicht. Ein Pfeil folgt nur Gängen, die du kennst, durch höchstens 5 Höhlen.',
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

  starsExplained: (stars, merits, explored, par): Wording =>
    `${won(stars)} von 3: ${and(merits.map((merit) => EARNED_FOR[merit]))}. ${pace(explored, par)}`,
  starsOverPar: (stars, aided, explored, par): Wording =>
    `${won(stars)}${aided ? ', denn du hattest Hilfe' : ''}. ${pace(explored, par)}`,
  starsWithinPar: (stars, aided): Wording =>
    aided ? `${won(stars)}, denn du hattest Hilfe.` : `${won(stars)}!`,
  newRank: (rank): Wording => `Dein neuer Rang: ${names.ranks[rank]}.`,
  gearUse: (gear): Wording => GEAR_USES[gear],
  packIsFull: (): Wording =>
    'Dein Rucksack ist voll, das älteste Stück bliebe hier. Willst du alles behalten, sag „nein“.',
  askGear: (offer): Wording => `Nimmst du ${or(offer.map(theGear))}?`,
  exampleGear: (gear): Wording => `Sag zum Beispiel „${theGear(gear)}“.`,
  helpChoosing: (offer): Wording => [
    'Such dir eine Sache für den Abstieg aus.',
    ...offer.map((gear) => GEAR_USES[gear]),
    'Es geht auch ohne, du kannst also „nein“ sagen.',
  ],
  notOnOffer: (): Wording => 'Das liegt hier nicht.',
  askTakeGear: (gear): Wording =>
    gear ? `Nimmst du ${theGear(gear)}?` : 'Willst du absteigen, ohne etwas mitzunehmen?',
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
  depthProgress: (depth, explored, par): Wording =>
    `Auf Ebene ${depth} hast du ${explored === 0 ? 'noch keine Höhle' : count(explored, CAVE)} erkundet. Für den Stern dürfen es höchstens ${par} sein.`,
  expeditionRecord: (deepest, stars, rank): Wording =>
    `Auf der Expedition hast du Ebene ${deepest} erreicht und ${count(stars, STAR)} gesammelt. Dein Rang: ${names.ranks[rank]}.`,
  starsToNextRank: (stars, rank): Wording =>
    `Noch ${count(stars, STAR, 'Nominativ')} bis zum Rang ${names.ranks[rank]}.`,
  depthSetsDifficulty: (harder): Wording =>
    harder
      ? 'Je tiefer, desto schwerer. Versuch bis dahin, alle drei Sterne zu holen.'
      : 'Sag „Tipp“, so oft du willst. Das kostet einen Stern je Ebene und stimmt immer.',
  thisIsDepth: (depth): Wording => `Das ist Ebene ${depth}.`,
  helpExpedition: (example): Wording =>
    `Nenn eine Höhle, um hinzugehen. Bist du dir sicher, sag „schieß auf ${example}“. Kostenlos sind „zurück“, „was weiß ich“ und „was war in der ${example}“. Ein „Tipp“ kostet einen Stern. Du kannst auch „Regeln“ oder „zurück zur Jagd“ sagen.`,
});
