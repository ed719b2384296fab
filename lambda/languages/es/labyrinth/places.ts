import type { LabyrinthMessages, PlaceFacts } from '../../../dialog/labyrinth/messages';
import type { Direction } from '../../../games/labyrinth/grid';
import type { Warning } from '../../../games/labyrinth/state';
import type { Landmark } from '../../../games/landmarks';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { agree, capital, vary } from '../../text';
import { and, count, NOUNS, or, to } from '../words';
import { landmarkName, nameOf, things, toward } from './words';

/** Seven words at most, and none that could be taken for a warning. */
const COLOUR: Readonly<Record<Landmark, string>> = {
  well: 'que devuelve las monedas',
  chapel: 'donde hasta los santos bostezan',
  forge: 'donde solo hay cuchillos de palo',
  library: 'donde faltan todos los finales',
  garden: 'donde los hongos crecen en fila',
  throne: 'con un cartel de ahora vuelvo',
  kitchen: 'donde la sopa lleva siglos reposando',
  gallery: 'con los retratos castigados contra la pared',
  organ: 'con ropa tendida en los tubos',
  mirror: 'donde tu reflejo llega tarde',
  market: 'donde hoy no se fía',
  ballroom: 'donde un zapato sigue bailando',
};

const WARNINGS: Readonly<Record<Warning, Record<'brief' | 'plain' | 'explained', string>>> = {
  'strong-smell': {
    brief: 'Huele fuerte.',
    plain: 'Huele muy fuerte.',
    explained: 'Huele muy fuerte: hay un Otyugh al lado, o varios cerca.',
  },
  'faint-smell': {
    brief: 'Huele poco.',
    plain: 'Huele un poco.',
    explained: 'Huele un poco: hay un Otyugh a dos movimientos.',
  },
  draft: {
    brief: 'Aire.',
    plain: 'Sientes una corriente de aire.',
    explained: 'Sientes una corriente de aire: hay un pozo al lado.',
  },
  beholder: {
    brief: 'Contemplador cerca.',
    plain: 'Oyes al Contemplador.',
    explained: 'Oyes al Contemplador, un monstruo que ronda aquí al lado.',
  },
};

const KINDS: Readonly<Record<PlaceFacts['kind'], { bare: string; some: string }>> = {
  cave: { bare: 'cueva', some: 'una cueva' },
  'dead-end': { bare: 'sin salida', some: 'un callejón sin salida' },
  tunnel: { bare: 'túnel', some: 'un túnel' },
};

const inColour = (landmark: Landmark, colour: boolean): string =>
  colour ? `${landmarkName(landmark)}, ${COLOUR[landmark]}` : landmarkName(landmark);

const all = (exits: readonly Direction[]): string => and(exits.map(toward));
const any = (exits: readonly Direction[]): string => or(exits.map(toward));
const listed = (exits: readonly Direction[]): string => exits.map(nameOf).join(', ');

export const labyrinthPlaces = {
  inPlace: ({ kind, landmark, isStart }, manner, colour): Wording => {
    const name = landmark ? inColour(landmark, colour) : isStart ? 'el inicio' : null;
    switch (manner) {
      case 'brief':
        return `${capital(name ?? KINDS[kind].bare)}.`;
      case 'look':
        return `Estás en ${name ?? KINDS[kind].some}.`;
      case 'walk':
        return `Llegas ${to(name ?? KINDS[kind].some)}.`;
      case 'step':
        if (name === null) return `${capital(KINDS[kind].some)}.`;
        return colour ? `${capital(name)}.` : `Otra vez ${name}.`;
    }
  },
  throughTunnel: ({ onward, isStraight, isFresh }, brief): Wording => {
    if (brief) return `${isFresh ? 'Túnel' : 'Túnel conocido'}, ${nameOf(onward)}.`;
    return `${isFresh ? 'El túnel' : 'Ya conoces este túnel:'} ${isStraight ? 'sigue' : 'gira'} ${toward(onward)}.`;
  },
  warning: (warning, manner): Wording => WARNINGS[warning][manner],
  youSee: (items, brief): Wording =>
    brief ? `${capital(things(items))}.` : `Ves ${things(items)}.`,
  waysOn: ({ fresh, explored, back }, brief, variety): Wording => {
    const untried = vary(
      variety,
      `${agree(fresh, 'Camino nuevo', 'Caminos nuevos')} ${all(fresh)}.`,
      `Falta explorar ${all(fresh)}.`,
      `Puedes probar ${any(fresh)}.`,
    );
    return [
      fresh.length > 0 && (brief ? `${capital(listed(fresh))}.` : untried),
      explored.length > 0 &&
        (brief ? `Visto: ${listed(explored)}.` : `Ya fuiste ${all(explored)}.`),
      back !== null && `Vienes del ${nameOf(back)}.`,
    ].filter((sentence) => sentence !== false);
  },
  onlyWayBack: (exit, brief): Wording =>
    brief ? `Solo ${nameOf(exit)}.` : `Toca volver ${toward(exit)}.`,
  exits: (exits, brief): Wording =>
    brief ? `${agree(exits, 'Camino', 'Caminos')}: ${listed(exits)}.` : `Puedes ir ${any(exits)}.`,

  walkedOn: (way, finds, brief): Wording => {
    const [verb, length] =
      typeof way === 'number' ? ['Caminas', count(way, NOUNS.step)] : ['Vas', toward(way)];
    const found = things(finds);
    return brief
      ? `${capital(length)}.${found && ` Recoges ${found}.`}`
      : `${verb} ${length}${found && ` y recoges ${found}`}.`;
  },
  passedLandmarks: (landmarks, colour): Wording =>
    `Pasas por ${landmarks.map((landmark) => inColour(landmark, colour)).join(', y por ')}.`,
  nothingSafeLeft: (): Wording => 'No queda nada seguro por explorar.',
  afterExploring: (movesToSmell, arrows): Wording => {
    if (movesToSmell === null || arrows === 0) return 'Elige tú el camino, o pide una «pista».';
    return movesToSmell === 0
      ? 'Quizá sea hora de «disparar», o de pedir una «pista».'
      : 'Di «vuelve al olor», o pide una «pista».';
  },
  backAtSmell: (): Wording => 'Lo demás no es seguro, así que das media vuelta.',
  pastThief: (): Wording => 'En el camino hay un ladrón.',
  stoppedToRest: (): Wording => 'Paras a descansar.',
  stoppedByWall: (): Wording => 'El siguiente paso da contra una pared.',
  stoppedByRisk: (): Wording => 'Te detienes: el siguiente paso puede ser mortal.',
  noWayTo: (place, isFound): Wording => {
    switch (place) {
      case 'smell':
        return 'No conoces ningún olor al que volver.';
      case 'draft':
        return 'No conoces ninguna corriente a la que volver.';
      case 'start':
        return 'No conoces un camino seguro de vuelta al inicio.';
      case 'way-out':
        return 'Aún no conoces un camino seguro a la salida. La vigila un Otyugh.';
      default:
        return isFound
          ? `No conoces un camino seguro de vuelta ${to(landmarkName(place))}.`
          : `Aún no has encontrado ${landmarkName(place)}.`;
    }
  },
  alreadyThere: (): Wording => 'Ya estás ahí.',

  howToPickUp: (): Wording => 'Para llevarte algo, di «recoge».',
  howToAutoPickUp: (): Wording => 'Para no pedirlo cada vez, di «recoge todo al pasar».',
  howToExplore: (): Wording => 'Para avanzar hasta que pase algo, di «explora».',
  howToReturn: (landmark): Wording => `Para volver, di «llévame ${to(landmarkName(landmark))}».`,
} satisfies SomeOf<LabyrinthMessages>;
