import type { ExpeditionMessages, Merit } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Refuge } from '../../../games/expedition/state';
import type { Catalogue } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { names } from '../names';
import { and, caves, count, each, NOUNS, numbers, or, remaining } from '../words';
import { expeditionCoach } from './coach';
import { TOPICS } from './rules';
import { expeditionStory } from './story';
import { clueIn, cluesIn, GEAR_USES, HAZARDS, SIGNALS, theGear } from './words';

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'Huele a Wumpus.',
  draft: 'Sientes una corriente de aire.',
  bats: 'Oyes murciélagos.',
};

const EARNED_FOR: Readonly<Record<Merit, string>> = {
  kill: 'por el Wumpus',
  unaided: 'por no usar pistas',
  par: 'por cumplir el objetivo',
};

const REFUGES: Readonly<Record<Refuge, string>> = {
  'unheard-of':
    'Huye más adentro, más allá de todas las cuevas que te he nombrado, y se lleva su olor.',
  unexplored:
    'Da un rodeo hasta una cueva que te he nombrado, pero que no has pisado. Vuelve a olfatear antes de confiar en una cueva tranquila.',
  cornered: 'Ya no tiene adónde huir, y se queda donde está.',
};

const SEND_OFFS: [string, ...string[]] = [
  'Se va cojeando, a contárselo a su tío.',
  'Se marcha con el rabo entre las patas.',
  'Suelta una palabrota y se va a su casa.',
  'Se cuenta los dedos, y se aleja a saltitos.',
  'Se tira por una cascada, muy ofendido.',
  'Dice que no estaba mirando, y que así no vale.',
  'Corre a echarle la culpa a su hermano.',
  'Detiene a un murciélago como si fuera un taxi, y se va.',
  'Suelta una cafetera robada y sale corriendo.',
  'Grita que hoy no le tocaba a él, y se larga.',
  'Total, ya estaba pensando en mudarse.',
  'Se va con la siesta a otra parte.',
];

const STONE_SOUNDS: Readonly<Record<Warning, string>> = {
  smell: 'Algo dice: ay. ¡Un Wumpus!',
  draft: 'No la oyes caer. Es un pozo.',
  bats: 'Un revuelo de alas. ¡Murciélagos!',
};

const startingPoint = (depth: number): string =>
  depth === 1 ? 'el principio' : `tu campamento del nivel ${depth}`;

const won = (stars: number): string => capital(count(stars, NOUNS.star));

const pace = (explored: number, par: number): string =>
  `exploraste ${count(explored, NOUNS.cave)}, y el objetivo era no pasar de ${par}`;

export const expedition: Catalogue<ExpeditionMessages> = {
  ...expeditionCoach,
  ...expeditionStory,
  rules: (topic): Wording => TOPICS[topic],

  setOutAgain: (lit): Wording => `Una nueva expedición, con ${count(lit, NOUNS.torch)}.`,
  setOutFromCamp: (lit): Wording =>
    `Sales del campamento con ${count(lit, NOUNS.torch)}. También puedes decir «empieza desde el nivel 1».`,
  noSuchCamp: (camps): Wording =>
    camps.length === 0
      ? 'Aún no has llegado a ningún campamento, así que la expedición empieza desde el principio.'
      : `Puedes salir desde el principio, o desde el campamento del nivel ${or(camps)}.`,
  backToExpedition: (depth, lit, welcome): Wording =>
    `${welcome ? 'Hola de nuevo. Sigue' : 'Volvemos a'} la expedición, en el nivel ${depth} y con ${count(lit, NOUNS.torch)}.`,
  campMade: (): Wording => 'Montas un campamento para futuras expediciones.',
  hazardsHere: ({ wumpuses, pits, bats }, arrows): Wording => {
    const hazards = [
      count(wumpuses, NOUNS.wumpus),
      ...(pits > 0 ? [count(pits, NOUNS.pit)] : []),
      ...(bats > 0 ? [count(bats, NOUNS.roost)] : []),
    ];
    return `Hay ${and(hazards)}. Tienes ${count(arrows, NOUNS.arrow)}.`;
  },
  parIs: (par): Wording => `El objetivo es no pasar de ${count(par, NOUNS.cave)}.`,
  newCaves: (): Wording => 'Los túneles han cambiado.',

  expeditionCave: (cave, landmark): Wording =>
    landmark === null ? `Cueva ${cave}.` : `Cueva ${cave}, ${names.landmarks[landmark]}.`,
  sensed: (warning): Wording => SENSED[warning],
  quietHere: (): Wording => 'Todo tranquilo.',
  waterfallHere: (): Wording => 'Una cascada ensordecedora.',
  aheadAndBehind: ({ ahead, behind }): Wording => {
    if (behind.length === 0) return `${agree(ahead, 'Salida', 'Salidas')}: ${numbers(ahead)}.`;
    if (ahead.length === 0) return `Todo explorado: ${numbers(behind)}.`;
    return `Delante: ${numbers(ahead)}. Detrás: ${numbers(behind)}.`;
  },
  caveInBrief: ({ cave, warnings, waterfall, ahead, behind }): Wording => {
    const sensed =
      warnings.map((kind) => SIGNALS[kind]).join(', ') || (waterfall ? 'cascada' : 'tranquila');
    const back = behind.length > 0 ? `detrás, ${behind.join(', ')}` : '';
    const exits = [ahead.join(', '), back].filter((part) => part !== '').join('; ');
    return `${cave}. ${capital(sensed)}. ${capital(exits)}.`;
  },
  askNext: (): Wording => '¿Adónde?',
  alsoBorders: ({ exits, others }): Wording =>
    `${capital(and(each(exits)))} ${agree(exits, 'da', 'dan')} a ${cluesIn(others)}.`,
  foundThere: (cave, hazard): Wording => `En la ${cave} encontraste ${HAZARDS[hazard]}.`,
  knownEmpty: (empty): Wording =>
    `Sabes que ${and(each(empty))} ${agree(empty, 'está vacía', 'están vacías')}.`,
  wayThere: (cave, from): Wording => `A la ${cave} se llega por ${clueIn(from)}.`,
  noWayThere: (): Wording => 'Eso queda al otro lado del abismo.',
  placeNotFound: (): Wording => 'No has encontrado eso en este nivel.',
  whichPlace: (): Wording => 'Dime el número de la cueva.',

  onlyKnownTunnels: (): Wording =>
    'Desde aquí no llegas. Una flecha solo va por túneles que conoces, y cruza 5 cuevas como mucho.',
  arrowWouldReturn: (): Wording => 'Esa ruta pasa por tu propia cueva. No gastas la flecha.',
  doorwayWatched: (here, target): Wording =>
    target === null
      ? 'Vigila su puerta, así que la flecha tiene que cruzar al menos dos cuevas.'
      : `Vigila su puerta, y se agacharía. Di «vuelve atrás», y luego «dispara por la ${here} y la ${target}».`,
  wastedShot: (): Wording => 'Cuidado: ya estuviste ahí, así que ese disparo solo puede fallar.',
  arrowMissed: (): Wording => 'Fallas.',
  heComesForYou: (lairs): Wording =>
    lairs.length === 1
      ? `Él también sabe contar flechas. Sale sin prisa de ${caves(lairs)}, y te come.`
      : `Ellos también saben contar flechas. Salen sin prisa de ${caves(lairs)}, y te comen a medias.`,
  wumpusDown: (cave, variety): Wording => [
    `¡Acertaste! Estaba en la cueva ${cave}.`,
    vary(variety, ...SEND_OFFS),
  ],
  wumpusesLeft: (left): Wording => `Su olor se disipa. ${capital(remaining(left, NOUNS.wumpus))}.`,
  wumpusWounded: (cave): Wording => `¡Lo hieres! Estaba en la cueva ${cave}.`,
  wumpusFled: (refuge): Wording => REFUGES[refuge],
  ropeHolds: (cave): Wording =>
    `¡La cueva ${cave} es un pozo! Tu cuerda aguanta lo justo, y trepas de vuelta.`,
  batsCarry: (roost, taken): Wording =>
    `Los murciélagos de la cueva ${roost} te llevan de vuelta${taken ? `, y se quedan con ${theGear(taken)}` : ''}.`,
  batsFerry: (): Wording =>
    'Los murciélagos te agarran, y cruzas pataleando sobre el vacío. Te sueltan al otro lado. No hay vuelta atrás.',
  stoneLands: (cave, struck): Wording =>
    `Lanzas la piedra a la ${cave}. ${struck === null ? 'Rueda por el suelo sin más. Esa cueva es segura.' : STONE_SOUNDS[struck]}`,
  askStoneCave: (): Wording => '¿A qué cueva lanzas la piedra?',
  helpThrowing: (): Wording =>
    'Dime una cueva vecina, y la piedra te dirá qué hay dentro. Di «cancela» para guardártela.',
  noStone: (): Wording => 'No tienes ninguna piedra. Quizá encuentres una al final de un nivel.',
  stoneNotNeeded: (cave): Wording =>
    `Ya sabes qué hay en la ${cave}, así que te guardas la piedra.`,
  stonePocketed: (): Wording => 'Te guardas la piedra.',

  starsExplained: (stars, merits, explored, par): Wording =>
    `${won(stars)} de 3, ${and(merits.map((merit) => EARNED_FOR[merit]))}: ${pace(explored, par)}.`,
  starsOverPar: (stars, aided, explored, par): Wording =>
    `${won(stars)}: ${aided ? 'tuviste ayuda, ' : ''}${pace(explored, par)}.`,
  starsWithinPar: (stars, aided): Wording =>
    aided ? `${won(stars)}, porque tuviste ayuda.` : `¡${won(stars)}!`,
  newRank: (rank): Wording => `Subes al rango de ${names.ranks[rank]}.`,
  gearUse: (gear): Wording => GEAR_USES[gear],
  packIsFull: (): Wording =>
    'Tu mochila está llena, así que dejarías lo más antiguo. Para no cambiar nada, di «no».',
  askGear: (offer): Wording => `¿Te llevas ${or(offer.map(theGear))}?`,
  exampleGear: (gear): Wording => `Di, por ejemplo, «${theGear(gear)}».`,
  helpChoosing: (offer): Wording => [
    'Elige un objeto para el descenso.',
    ...offer.map((gear) => GEAR_USES[gear]),
    'Ningún nivel exige equipo, así que también puedes decir «no».',
  ],
  notOnOffer: (): Wording => 'Eso no está aquí.',
  askTakeGear: (gear): Wording =>
    gear ? `¿Te llevas ${theGear(gear)}?` : '¿Bajas sin ninguna de las dos?',
  gearTaken: (taken, left): Wording =>
    left === null
      ? `Te llevas ${theGear(taken)}.`
      : `Cambias ${theGear(left)} por ${theGear(taken)}.`,
  howToThrow: (): Wording => 'Para usarla, di «lanza la piedra».',
  depthIsCleared: (depth): Wording => `Nivel ${depth} superado.`,
  askGoDeeper: (): Wording => '¿Bajas a buscar las cucharas?',

  torchOut: (left): Wording =>
    `Pierdes una antorcha. ${left === 1 ? 'Te queda una' : `Te quedan ${left}`}.`,
  lastTorchOut: (): Wording => 'Se apaga tu última antorcha.',
  expeditionOver: (depth, stars): Wording =>
    `La expedición termina en el nivel ${depth}, ${stars === 0 ? 'sin estrellas' : `con ${count(stars, NOUNS.star)}`}.`,
  askRetry: (depth): Wording => `¿Repites el nivel ${depth}?`,
  helpFallen: (): Wording =>
    'Di «sí» para repetir este nivel en cuevas nuevas, o «no» para dejarlo por ahora. Todos los niveles se pueden ganar sin adivinar.',
  askSetOut: (depth): Wording => `¿Sales otra vez, desde ${startingPoint(depth)}?`,
  askAbandonExpedition: (depth): Wording =>
    `Eso terminaría esta expedición. ¿Empiezas otra desde ${startingPoint(depth)}?`,
  helpExpeditionOver: (): Wording =>
    'Di «sí» para otra expedición, o «no» para salir. También puedes decir «empieza desde el nivel 1», «mis estadísticas» o «vuelve a la cacería».',
  depthIsLost: (): Wording => 'Ese intento ya terminó.',
  depthHeld: ({ smell, draft, bats }): Wording => {
    const held = [
      ...(smell.length > 0
        ? [`${agree(smell, 'un Wumpus', 'Wumpus')} en ${and(each(smell))}`]
        : []),
      ...(draft.length > 0 ? [`${agree(draft, 'un pozo', 'pozos')} en ${and(each(draft))}`] : []),
      ...(bats.length > 0 ? [`murciélagos en ${and(each(bats))}`] : []),
    ];
    return held.length === 0
      ? 'Aquí abajo no había nada más.'
      : `En este nivel había ${held.join('; ')}.`;
  },

  supplies: (lit, arrows, carried): Wording =>
    `Tienes ${and([count(lit, NOUNS.torch), count(arrows, NOUNS.arrow), ...carried.map(({ gear, held }) => count(held, NOUNS[gear]))])}.`,
  depthProgress: (depth, explored, par): Wording =>
    `En el nivel ${depth} ${explored === 0 ? 'aún no has explorado nada' : `has explorado ${count(explored, NOUNS.cave)}`}, y el objetivo es no pasar de ${count(par, NOUNS.cave)}.`,
  expeditionRecord: (deepest, stars, rank): Wording =>
    `En la expedición has llegado al nivel ${deepest}, y tienes ${count(stars, NOUNS.star)}. Tu rango es ${names.ranks[rank]}.`,
  starsToNextRank: (stars, rank): Wording =>
    `Con ${count(stars, NOUNS.star)} más, subes a ${names.ranks[rank]}.`,
  depthSetsDifficulty: (harder): Wording =>
    harder
      ? 'Se complica a medida que bajas. Mientras tanto, intenta ganar las tres estrellas.'
      : 'Pide una «pista» cuantas veces quieras. Cuesta una estrella por nivel, y nunca se equivoca.',
  thisIsDepth: (depth): Wording => `Estás en el nivel ${depth}.`,
  helpExpedition: (example): Wording =>
    `Di el número de una cueva para ir, o «dispara a la ${example}» cuando lo tengas claro. «Vuelve atrás», «¿qué sabemos?» y «¿qué había en la ${example}?» son gratis. Una «pista» cuesta una estrella. También puedes decir «reglas» o «vuelve a la cacería».`,
};
