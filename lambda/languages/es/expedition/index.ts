import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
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
import { expeditionThings } from './things';
import { SIGNALS } from '../signals';
import { clueIn, GEAR_USES, HAZARDS, hazardsIn, NOISES, theGear, thingAsObject } from './words';

const SENSED: Readonly<Record<Warning, string>> = {
  smell: 'Huele a Wumpus.',
  draft: 'Sientes una corriente de aire.',
  bats: 'Oyes murciélagos.',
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

export const expedition: Catalogue<ExpeditionMessages> = {
  ...expeditionCoach,
  ...expeditionStory,
  ...expeditionThings,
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
  hazardsHere: (counts, arrows): Wording =>
    `Hay ${hazardsIn(counts)}. Tienes ${count(arrows, NOUNS.arrow)}.`,
  newCaves: (): Wording => 'Los túneles han cambiado.',

  expeditionCave: (cave, landmark): Wording =>
    landmark === null ? `Cueva ${cave}.` : `Cueva ${cave}, ${names.landmarks[landmark]}.`,
  sensed: (warning): Wording => SENSED[warning],
  quietHere: (): Wording => 'Todo tranquilo.',
  waterfallHere: (): Wording => 'Una cascada ensordecedora.',
  aheadAndBehind: ({ ahead, behind }, saysBehind): Wording => {
    if (behind.length === 0) return `${agree(ahead, 'Salida', 'Salidas')}: ${numbers(ahead)}.`;
    return [
      ahead.length === 0 ? 'Nada nuevo delante.' : `Delante: ${numbers(ahead)}.`,
      ...(saysBehind ? [`Detrás: ${numbers(behind)}.`] : []),
    ];
  },
  caveInBrief: ({ cave, warnings, waterfall, thing, ahead, behind }, saysBehind): Wording => {
    const heard = [...warnings.map((kind) => SIGNALS[kind]), ...(thing ? [NOISES[thing]] : [])];
    const sensed = heard.join(', ') || (waterfall ? 'cascada' : 'tranquila');
    const back = saysBehind && behind.length > 0 ? `; detrás, ${behind.join(', ')}` : '';
    return `${cave}. ${capital(sensed)}. ${ahead.join(', ') || 'Nada nuevo'}${back}.`;
  },
  askNext: (): Wording => '¿Adónde?',
  alsoBorders: (exit, other): Wording => `La ${exit} da a ${clueIn(other)}.`,
  foundThere: (cave, hazard): Wording => `En la ${cave} encontraste ${HAZARDS[hazard]}.`,
  knownEmpty: (empty): Wording =>
    `Sabes que ${and(each(empty))} ${agree(empty, 'está vacía', 'están vacías')}.`,
  noWayThere: (): Wording => 'Eso queda al otro lado del abismo.',
  placeNotFound: (): Wording => 'No has encontrado eso en este nivel.',
  whichPlace: (): Wording => 'Dime el número de la cueva.',

  onlyKnownTunnels: (): Wording =>
    'Desde aquí no llegas. Una flecha solo va por túneles que conoces, y cruza 5 cuevas como mucho.',
  outOfRange: (): Wording => 'Eso queda demasiado lejos para una flecha.',
  walkedIntoRange: (cave): Wording => `Vuelves a la ${cave}, para tenerlo a tiro.`,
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

  starsWon: (stars, shortfall, leftBehind): Wording => {
    const won = capital(count(stars, NOUNS.star));
    const reasons = [
      ...(shortfall ? [shortfall === 'help' ? 'tuviste ayuda' : 'te la jugaste'] : []),
      ...(leftBehind ? [`dejaste atrás ${thingAsObject(leftBehind)}`] : []),
    ];
    return reasons.length > 0 ? `${won}, porque ${and(reasons)}.` : `¡${won}!`;
  },
  starsExplained: (): Wording =>
    'Hay tres: por el Wumpus, por el rescate y por no usar ayuda ni adivinar.',
  thatWasAGuess: (): Wording => 'Eso fue adivinar, y te cuesta una estrella de este nivel.',
  newRank: (rank): Wording => `Subes al rango de ${names.ranks[rank]}.`,
  gearUse: (gear): Wording => GEAR_USES[gear],
  packIsFull: (taken, left): Wording =>
    `Tu mochila está llena: para llevarte ${taken.length > 1 ? 'cualquiera de las dos' : and(taken.map(theGear))}, dejarías ${theGear(left)}. Di «no» para conservarla.`,
  askGear: (offer): Wording => `¿Te llevas ${or(offer.map(theGear))}?`,
  exampleGear: (gear): Wording => `Di, por ejemplo, «${theGear(gear)}».`,
  helpChoosing: (offer): Wording => [
    'Elige un objeto para el descenso.',
    ...offer.map((gear) => GEAR_USES[gear]),
    'Ningún nivel exige equipo, así que también puedes decir «no».',
  ],
  notOnOffer: (): Wording => 'Eso no está aquí.',
  askTakeGear: (gear, left): Wording => {
    if (gear === null) return '¿Bajas sin ninguna de las dos?';
    return `¿Te llevas ${theGear(gear)}${left ? `, en lugar de ${theGear(left)}` : ''}?`;
  },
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
  hitsWereIn: (hits): Wording => `Le diste a un Wumpus en ${and(each(hits))}.`,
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
  expeditionRecord: (deepest, stars, rank): Wording =>
    `En la expedición has llegado al nivel ${deepest}, y tienes ${count(stars, NOUNS.star)}. Tu rango es ${names.ranks[rank]}.`,
  starsToNextRank: (stars, rank): Wording =>
    `Con ${count(stars, NOUNS.star)} más, subes a ${names.ranks[rank]}.`,
  hardChosen: (hard, wasHard): Wording => {
    if (hard && wasHard) return 'Ya estás en el descenso difícil. No tengo nada peor.';
    if (hard)
      return 'Descenso difícil, a partir de las próximas cuevas nuevas. Los túneles tranquilos nunca delatarán al Wumpus, pero sigue sin hacer falta adivinar. Para dejarlo, di «hazlo más fácil».';
    return wasHard
      ? 'Se acabó el descenso difícil, a partir de las próximas cuevas nuevas.'
      : 'Pide una «pista» cuantas veces quieras. Cuesta una estrella por nivel, y nunca se equivoca.';
  },
  hardOnOffer: (): Wording => 'Para un descenso sin niveles fáciles, di «hazlo más difícil».',
  hardIsOn: (): Wording => 'Estás en el descenso difícil.',
  hardDepth: (): Wording => 'Este es de los difíciles.',
  hardRecord: (depth): Wording => `En el descenso difícil has superado el nivel ${depth}.`,
  findThePath: (target, doors, here, exits): Wording =>
    `Vigila su puerta, y esta vez la ruta la buscas tú. La ${target} da a ${and(each(doors))}. Tú estás en la ${here}, con túneles a ${and(each(exits))}. Ponte a dos cuevas de él, y al disparar nombra cada cueva del camino.`,
  thisIsDepth: (depth): Wording => `Estás en el nivel ${depth}.`,
  helpExpedition: (example): Wording =>
    `Di el número de una cueva para ir, «explora» para seguir los túneles tranquilos, o «dispara a la ${example}» cuando lo tengas claro. Rescata lo robado antes del último flechazo. Preguntar «¿qué sabemos?» es gratis, y una «pista» cuesta una estrella. También puedes decir «reglas», «¿qué he rescatado?» o «vuelve a la cacería».`,
};
