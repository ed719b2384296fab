import type { LabyrinthMessages, Way } from '../../../dialog/labyrinth/messages';
import type { ShootingReason, WalkingReason } from '../../../games/labyrinth/coach/coach';
import type { Bearing } from '../../../games/labyrinth/coach/places';
import type { Direction } from '../../../games/labyrinth/grid';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import type { Variants } from '../../text';
import { and, count, inOrder, NOUNS, of, or, to } from '../words';
import { landmarkName, nameOf, things, toward } from './words';

function placed({ from, where }: Bearing): string {
  const name = from === 'start' ? 'el inicio' : landmarkName(from);
  if (where === 'at') return `en ${name}`;
  return `${where === 'near' ? 'cerca' : toward(where)} ${of(name)}`;
}

/** "Al este", "2 pasos al oeste", or "al este de la Fuente, a 6 pasos, empezando hacia el norte". */
function where(way: Way): string {
  if (way.kind === 'here') return 'aquí mismo';
  if (way.kind === 'next-door') return toward(way.first);
  const { kind, first, steps, bearing } = way;
  const length = `a ${count(steps.length, NOUNS.step)}`;
  const route = {
    straight: `${length} ${toward(first)}`,
    short: `${length}, yendo ${inOrder(steps.map(toward))}`,
    long: `${length}, empezando hacia el ${nameOf(first)}`,
  }[kind];
  return bearing ? `${placed(bearing)}, ${route}` : route;
}

const comesFrom = (directions: readonly Direction[], isCertain: boolean): string =>
  `${isCertain ? 'viene' : 'puede venir'} ${or(directions.map((direction) => `del ${nameOf(direction)}`))}`;

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = { otyugh: 'un Otyugh', pit: 'un pozo' };

const NO_SIGN = {
  otyugh: 'No hay ningún olor que te oriente. Sigue explorando.',
  pit: 'Aún no has sentido ninguna corriente, así que no sabes de ningún pozo.',
  treasure: 'No has dejado atrás ningún tesoro. Búscalo en las cuevas: en los túneles nunca hay.',
} as const;

const WHY_ACT: Readonly<Record<'fight' | 'flee' | 'pick-up', Variants>> = {
  fight: [
    'Huir también cuesta un mordisco, así que lo mejor es pelear.',
    'Te va a morder huyas o no, así que devuélvele el golpe.',
  ],
  flee: ['No puedes matarlo de un golpe, así que lo mejor es huir.'],
  'pick-up': ['Aquí hay algo que vale la pena.', 'Sería una lástima dejar eso en el suelo.'],
};

const WHY_SHOOT: Readonly<Record<ShootingReason, (way: string) => Variants>> = {
  'finish-off': () => [
    'Ese Otyugh está herido, y con otra flecha muere.',
    'No lo dejes a medias: basta una flecha más.',
  ],
  'certain-otyugh': (way) => [
    `El olor solo puede venir del ${way}.`,
    `No cabe duda: hay un Otyugh al ${way}.`,
  ],
  'likely-otyugh': (way) => [
    `Lo más probable es que el olor venga del ${way}.`,
    `Yo apostaría a que hay un Otyugh al ${way}.`,
  ],
  'possible-otyugh': (way) => [
    `Puede haber un Otyugh al ${way}, y lo prudente es preguntar con una flecha.`,
    `Quizá haya un Otyugh al ${way}. Mejor que lo averigüe una flecha.`,
  ],
};

const WHY_WALK: Readonly<Record<WalkingReason, (place: string) => Variants>> = {
  explore: (place) => [
    `Hay un lugar sin explorar y sin peligro ${place}.`,
    `Por lo que sabes, no hay peligro ${place}.`,
    `Prueba un lugar seguro que aún no conoces, ${place}.`,
  ],
  approach: (place) => [
    `Hay un buen lugar para disparar, ${place}.`,
    `Para dispararle a un Otyugh, el mejor lugar está ${place}.`,
  ],
  'fetch-arrows': (place) => [`Necesitas flechas, y dejaste alguna ${place}.`],
  'reach-end': (place) => [`Ya conoces la salida. Está ${place}.`],
  doomed: () => ['Todos los caminos son una muerte segura, y no quedan flechas por ningún lado.'],
  'risk-pit': (place) => [
    `No queda nada seguro. El mal menor, que puede ser un pozo, está ${place}.`,
  ],
  'risk-otyugh': (place) => [
    `No queda nada seguro. El mal menor, que puede ser un Otyugh, está ${place}.`,
  ],
};

export const labyrinthCoach = {
  smellFrom: (directions, isCertain): Wording => `El olor ${comesFrom(directions, isCertain)}.`,
  draftFrom: (directions, isCertain): Wording =>
    `La corriente ${comesFrom(directions, isCertain)}.`,
  smellStrongest: (place): Wording => `Donde más huele es ${where(place)}.`,
  nearestUnexplored: (way, suspected): Wording =>
    suspected === null
      ? `Lo más cercano que puedes explorar sin riesgo está ${where(way)}.`
      : `Lo mejor que queda por explorar está ${where(way)}. Puede esconder ${DANGERS[suspected]}.`,
  nothingToExplore: (): Wording => 'Desde aquí no queda nada que puedas explorar.',
  beholderCaveat: (): Wording => 'Ojo con el Contemplador: puede estar en cualquier dirección.',
  progress: (visited, locations, kills): Wording =>
    `Has visto ${count(visited, NOUNS.place)} de ${locations}, y ${kills === 0 ? 'no has matado ningún Otyugh' : `has matado ${count(kills, NOUNS.otyugh)}`}.`,
  itemsLeft: (items, way): Wording =>
    way.kind === 'here'
      ? `Aquí puedes recoger ${things(items)}.`
      : `Dejaste ${things(items)} ${where(way)}.`,
  knownDanger: (kind, isCertain, way): Wording =>
    `${isCertain ? 'Hay' : 'Puede haber'} ${DANGERS[kind]} ${where(way)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => 'En el laberinto no hay murciélagos.',
  wayOutIs: (place): Wording =>
    place
      ? `La salida está ${where(place)}.`
      : 'Aún no has encontrado la salida. Está en la cueva de un Otyugh.',
  landmarksFound: (landmarks, others): Wording => {
    const told = landmarks.map((landmark) => to(landmarkName(landmark)));
    const list = and([...told, ...(others > 0 ? [`a ${count(others, NOUNS.place)} más`] : [])]);
    return `Sabes llegar ${list}. Para ir, di «llévame ${told[0]}».`;
  },

  whyAct: (reason, variety): Wording => vary(variety, ...WHY_ACT[reason]),
  whyShoot: (reason, direction, variety): Wording =>
    vary(variety, ...WHY_SHOOT[reason](nameOf(direction))),
  whyWalk: (reason, way, variety): Wording => vary(variety, ...WHY_WALK[reason](where(way))),
  askCommand: (command): Wording => {
    switch (command.kind) {
      case 'fight':
        return '¿Atacas?';
      case 'pick-up':
        return '¿Lo recoges todo?';
      case 'shoot':
        return `¿Disparas ${toward(command.direction)}, a ${count(command.distance, NOUNS.cave)} de distancia?`;
      case 'flee':
        return `¿Huyes ${toward(command.direction)}?`;
      case 'move':
        return `¿Vamos ${toward(command.direction)}?`;
    }
  },
  askGoThere: (): Wording => '¿Vamos allí?',
} satisfies SomeOf<LabyrinthMessages>;
