import type { ExpeditionMessages } from '../../../dialog/expedition/messages';
import type { Warning } from '../../../games/caves';
import type { Purpose } from '../../../games/expedition/coach/advice';
import type { Assessment, Reason } from '../../../games/expedition/coach/reasons';
import type { CaveNote } from '../../../games/expedition/coach/recall';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital } from '../../text';
import { names } from '../names';
import { and, caves, count, each, nor, NOUNS, or } from '../words';
import type { Noun } from '../words';
import { SENSED_AS } from '../signals';
import {
  clueIn,
  cluesIn,
  HAZARDS,
  hazardsIn,
  NOISES,
  sensedIn,
  signalsIn,
  THE_WARNING,
  theThing,
} from './words';

interface Kind {
  readonly noun: Noun;
  readonly none: string;
  readonly only: string;
  readonly all: string;
}

const KINDS: Readonly<Record<Warning, Kind>> = {
  smell: {
    noun: NOUNS.wumpus,
    none: 'ningún Wumpus',
    only: 'El único Wumpus',
    all: 'Los Wumpus',
  },
  draft: {
    noun: NOUNS.pit,
    none: 'ningún pozo',
    only: 'El único pozo',
    all: 'Los pozos',
  },
  bats: {
    noun: NOUNS.roost,
    none: 'murciélagos',
    only: 'La única colonia de murciélagos',
    all: 'Las colonias de murciélagos',
  },
};

/** In the past tense, so that it serves for a hint and for a death alike. */
function because(reason: Reason): string {
  const { hazard, cave, at } = reason;
  const [signal, kind] = [SENSED_AS[hazard], KINDS[hazard]];
  const warning = capital(THE_WARNING[hazard]);
  const [first, second] = at;
  switch (reason.kind) {
    case 'shown':
      return `Ya habías encontrado ${HAZARDS[hazard]} en la ${cave}.`;
    case 'shown-clear':
      return `Ya sabías que en la ${cave} no había ${kind.none}.`;
    case 'thing':
      return `El ${NOISES[reason.thing]} en ${and(each(at))} solo podía venir de la ${cave}, y ${theThing(reason.thing)} nunca comparte cueva con un peligro.`;
    case 'riddle':
      return `Sus propias palabras descartaban la ${cave}.`;
    case 'all-quiet':
      return `La cueva ${first} estaba tranquila, y da a la ${cave}.`;
    case 'quiet':
      return `En la cueva ${first} no había ${signal}, y da a la ${cave}.`;
    case 'common':
      return `${warning} en ${and(each(at))} señalaba a la ${cave}.`;
    case 'only-suspect':
      return reason.other === null
        ? `${warning} en la ${first} solo podía venir de la ${cave}.`
        : `${warning} en la ${first} venía de ${or(each([reason.other, cave].sort((a, b) => a - b)))}. La ${second} también da a la ${reason.other}, y allí no había ${signal}. Solo quedaba la ${cave}.`;
    case 'counted': {
      const { placed, confined } = reason;
      const places = [...each(placed), ...(confined.length > 0 ? [or(each(confined))] : [])];
      return places.length === 1
        ? `${kind.only} tenía que estar en ${and(places)}.`
        : `${kind.all} tenían que estar en ${places.join(', y en ')}, y no había más.`;
    }
    case 'suspect':
      return `${warning} en la ${first} podía venir de ${or(each(reason.suspects))}.`;
    case 'waterfall':
      return `La cascada de la ${first} habría tapado cualquier ${signal} de la ${cave}.`;
    case 'unsensed':
      return `No habías olfateado junto a la ${cave} desde que lo heriste.`;
  }
}

function verdictOn({ cave, verdict }: Assessment): string {
  if (verdict === 'safe') return `Así que la ${cave} es segura.`;
  if (verdict === 'doubtful') return `Así que la ${cave} sería un riesgo.`;
  return `Así que en la ${cave} hay ${HAZARDS[verdict]}.`;
}

const POINTERS: Readonly<Record<Purpose, { text: string; compares: boolean }>> = {
  shoot: { text: 'Ya sabes lo suficiente para encontrarlo.', compares: true },
  'take-aim': { text: 'Ya sabes lo suficiente para encontrarlo.', compares: true },
  ride: { text: 'Ya sabes lo suficiente para encontrar a los murciélagos.', compares: true },
  rescue: { text: 'Ya sabes lo suficiente para el rescate.', compares: true },
  explore: { text: 'Hay un camino seguro.', compares: true },
  sniff: { text: 'Hay que volver a comprobar un aviso.', compares: false },
  guess: { text: 'Los avisos ya no dan para más.', compares: false },
};

function advised(purpose: Purpose, cave: number): string {
  switch (purpose) {
    case 'shoot':
      return 'Ahí está.';
    case 'take-aim':
      return `Está en la ${cave}, pero desde aquí no puedes darle.`;
    case 'ride':
      return 'De ahí sale tu vuelo.';
    case 'explore':
      return `Así que la ${cave} es segura.`;
    case 'rescue':
      return `Así que el rescate es en la ${cave}.`;
    case 'sniff':
      return `Vuelve a olfatear en la ${cave}.`;
    case 'guess':
      return `No hay nada seguro, pero la ${cave} es tan buena como cualquiera.`;
  }
}

/** Where a cave's signals come from, with the verb's singular and plural, or else where it leads. */
function sourceOf(note: CaveNote, one: string, many: string, orHere = false): string {
  const signals = signalsIn(note);
  return signals.length === 0
    ? `${capital(clueIn(note))}, lleva a ${and(each(note.ahead))}.`
    : `${capital(and(signals))} en la ${note.cave} ${agree(signals, one, many)} de ${or(each(note.ahead))}${orHere ? ', o de aquí' : ''}.`;
}

export const expeditionCoach = {
  tutorQuiet: (): Wording =>
    'Desde una cueva tranquila, todos los túneles son seguros. Di un número, o di «explora», y te llevo hasta el siguiente aviso.',
  tutorSmell: (suspects): Wording =>
    `Está en ${or(each(suspects))}, pero equivocarse es mortal. Di «explora» para acercarte por otro lado.`,
  tutorElsewhere: (): Wording => 'Prueba un túnel nuevo, o di «explora».',
  tutorShoot: (cave, isSeeking): Wording =>
    isSeeking
      ? `Di «dispara a la ${cave}» cuando tengas el reloj: al acertar se acaba el nivel.`
      : `Di «dispara a la ${cave}».`,
  tutorRescue: (hearsThing): Wording =>
    hearsThing
      ? 'El reloj está en una cueva vecina, y basta con entrar para rescatarlo. Prueba con «explora».'
      : 'Para buscar el reloj, di «explora».',
  howToExplore: (): Wording =>
    'Di «explora», y te llevo por los túneles tranquilos hasta el siguiente aviso.',
  oneClearsTheOther: (): Wording =>
    'Fíjate: si solo huele, en esas cuevas no hay pozo; y si solo hay corriente, no hay Wumpus.',
  oneKindAtATime: (): Wording =>
    'Si es mucho de golpe, ve por partes: pregunta «¿dónde está el Wumpus?».',
  recallIsFree: (): Wording =>
    'No tienes que recordarlo todo: di «¿qué sabemos?» cuando quieras. Es gratis.',

  quietTunnelsLeft: (): Wording => 'Aún puedes «explorar».',
  noQuietTunnel: (): Wording => 'No quedan túneles tranquilos.',
  hazardsLeft: (counts): Wording => `En este nivel hay ${hazardsIn(counts)}.`,
  openClues: ({ waterfall, warnings, thing }, suspects, areThereOthers): Wording => {
    if (waterfall)
      return `Las cascadas no dejan saber nada de ${nor(each([...new Set(suspects.flat())]))}.`;
    const sensed = [
      ...warnings.map((kind) => SENSED_AS[kind]),
      ...(thing ? [`un ${NOISES[thing]}`] : []),
    ];
    const thereIs: string = areThereOthers && sensed.length === 1 ? 'Solo hay' : 'Hay';
    const sources = suspects.map((among) => `desde ${or(each(among))}`).join('; y ');
    return [`${thereIs} ${and(sensed)}, ${sources}.`, { pause: 0.4 }];
  },
  clueMeant: (note, orHere): Wording => sourceOf(note, 'venía', 'venían', orHere),
  riddleRecalled: (riddle): Wording => {
    if (riddle.kind === 'claims')
      return `Según su acertijo, su cueva es ${riddle.isOdd ? 'impar' : 'par'}, o es mayor que ${riddle.above}, pero no las dos cosas.`;
    const limits = [
      ...(riddle.above > 0 ? [`mayor que ${riddle.above}`] : []),
      ...(riddle.below !== null ? [`menor que ${riddle.below}`] : []),
    ];
    return `Según sus gritos, su número es ${and(limits)}.`;
  },
  stillUnexplored: (): Wording => 'Esto te falta por explorar.',
  looseEnd: (note): Wording => sourceOf(note, 'viene', 'vienen'),
  nothingUnexplored: (): Wording => 'Ya recorriste todos los túneles.',
  caveRecalled: (note): Wording => {
    const { cave, ahead, behind } = note;
    const ways = [
      ...(ahead.length > 0 ? [`a ${and(each(ahead))}, sin explorar`] : []),
      ...(behind.length > 0 ? [`de vuelta a ${and(each(behind))}`] : []),
    ];
    return `Cueva ${cave}, ${sensedIn(note)}. Lleva ${ways.join(', y ')}.`;
  },
  notYetEntered: (cave, beside): Wording =>
    beside.length === 0
      ? `Aún no has encontrado ningún túnel a la ${cave}.`
      : `No has estado en la ${cave}. Da a ${cluesIn(beside)}.`,
  neverSensed: (warning): Wording => `Aún no has notado ${SENSED_AS[warning]} en ninguna cueva.`,
  cavesExplored: (stood, named): Wording => [
    `Has estado en ${caves(stood)}.`,
    ...named.map(({ cave, landmark }) => `La ${cave} es ${names.landmarks[landmark]}.`),
  ],
  beenThere: (cave): Wording => `Ya estuviste en la ${cave}, así que es segura.`,

  askJudge: (): Wording => '¿Lo deduzco yo, a cambio de una estrella de este nivel?',
  costsAStar: (): Wording =>
    'Mi ayuda cuesta una estrella en este nivel, por muchas pistas que pidas.',
  helpedByTakeBack: (): Wording =>
    'Ya tienes ventaja, así que pierdes la estrella de no usar ayuda en este nivel.',
  howToRide: (): Wording => 'Para cruzar con los murciélagos, deduce en qué cueva viven, y entra.',
  rescueFirst: (thing): Wording =>
    `Los avisos ya lo delatan, pero lo primero es ${theThing(thing)}.`,
  pointer: (purpose, isPlain): Wording => {
    const { text, compares } = POINTERS[purpose];
    return compares && !isPlain ? `${text} Compara estas cuevas.` : text;
  },
  countThem: (hazard, amount): Wording =>
    `Recuerda que solo hay ${count(amount, KINDS[hazard].noun)}.`,
  hintAgain: (): Wording => 'Di «pista» otra vez para oír la respuesta.',
  because,
  caveVerdict: verdictOn,
  advised,
  saferWay: (cave, wasSafe): Wording =>
    `No hacía falta adivinar: ${wasSafe ? `la ${cave} era segura` : `tenía que estar en la ${cave}`}.`,
  nothingToHint: (): Wording => 'La próxima vez, espera a que los avisos dejen una sola respuesta.',
} satisfies SomeOf<ExpeditionMessages>;
