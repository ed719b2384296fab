import type { LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { Advice } from '../../../games/labyrinth/coach/coach';
import type { Source } from '../../../games/labyrinth/coach/notebook';
import type { Bearing, Directions } from '../../../games/labyrinth/coach/places';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { vary } from '../../text';
import { and, count, inOrder, NOUNS, of, or, to } from '../words';
import { landmarkName, nameOf, things, toward } from './words';

/** Nobody remembers a longer list of directions. */
const MOST_STEPS_TOLD = 2;
const MOST_LANDMARKS_TOLD = 4;

function placed({ from, where }: Bearing): string {
  const name = from === 'start' ? 'el inicio' : landmarkName(from);
  if (where === 'at') return `en ${name}`;
  return `${where === 'near' ? 'cerca' : toward(where)} ${of(name)}`;
}

/** "Al este", "2 pasos al oeste", or "al este de la Fuente, a 6 pasos, empezando hacia el norte". */
function where({ route, bearing }: Directions): string {
  const [first] = route;
  if (first === undefined) return 'aquí mismo';
  if (route.length === 1) return toward(first);
  const isShort = route.length <= MOST_STEPS_TOLD;
  const way = isShort
    ? `yendo ${inOrder(route.map(toward))}`
    : `empezando hacia el ${nameOf(first)}`;
  const length = `a ${count(route.length, NOUNS.step)}`;
  const steps = route.every((step) => step === first)
    ? `${length} ${toward(first)}`
    : `${length}, ${way}`;
  return bearing === null || (isShort && bearing.where !== 'at')
    ? steps
    : `${placed(bearing)}, ${steps}`;
}

function sourceOf(what: string, sources: readonly Source[]): string {
  const certain = sources.filter((source) => source.certain);
  const told = certain.length > 0 ? certain.slice(0, 1) : sources;
  const directions = or([...new Set(told.map(({ direction }) => `del ${nameOf(direction)}`))]);
  return `${what} ${certain.length > 0 ? 'viene' : 'puede venir'} ${directions}.`;
}

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = { otyugh: 'un Otyugh', pit: 'un pozo' };

const NO_SIGN = {
  otyugh: 'No hay ningún olor que te oriente. Sigue explorando.',
  pit: 'Aún no has sentido ninguna corriente, así que no sabes de ningún pozo.',
  treasure: 'No has dejado atrás ningún tesoro. Búscalo en las cuevas: en los túneles nunca hay.',
} as const;

function reasons(advice: Advice): [string, ...string[]] {
  const way = 'direction' in advice.command ? nameOf(advice.command.direction) : '';
  const place = 'route' in advice ? where(advice) : '';
  switch (advice.reason) {
    case 'fight':
      return [
        'Huir también cuesta un mordisco, así que lo mejor es pelear.',
        'Te va a morder huyas o no, así que devuélvele el golpe.',
      ];
    case 'flee':
      return ['No puedes matarlo de un golpe, así que lo mejor es huir.'];
    case 'pick-up':
      return ['Aquí hay algo que vale la pena.', 'Sería una lástima dejar eso en el suelo.'];
    case 'finish-off':
      return [
        'Ese Otyugh está herido, y con otra flecha muere.',
        'No lo dejes a medias: basta una flecha más.',
      ];
    case 'certain-otyugh':
      return [`El olor solo puede venir del ${way}.`, `No cabe duda: hay un Otyugh al ${way}.`];
    case 'likely-otyugh':
      return [
        `Lo más probable es que el olor venga del ${way}.`,
        `Yo apostaría a que hay un Otyugh al ${way}.`,
      ];
    case 'possible-otyugh':
      return [
        `Puede haber un Otyugh al ${way}, y lo prudente es preguntar con una flecha.`,
        `Quizá haya un Otyugh al ${way}. Mejor que lo averigüe una flecha.`,
      ];
    case 'explore':
      return [
        `Hay un lugar sin explorar y sin peligro ${place}.`,
        `Por lo que sabes, no hay peligro ${place}.`,
        `Prueba un lugar seguro que aún no conoces, ${place}.`,
      ];
    case 'approach':
      return [
        `Hay un buen lugar para disparar, ${place}.`,
        `Para dispararle a un Otyugh, el mejor lugar está ${place}.`,
      ];
    case 'fetch-arrows':
      return [`Necesitas flechas, y dejaste alguna ${place}.`];
    case 'reach-end':
      return [`Ya conoces la salida. Está ${place}.`];
    case 'doomed':
      return ['Todos los caminos son una muerte segura, y no quedan flechas por ningún lado.'];
    case 'risk-pit':
      return [`No queda nada seguro. El mal menor, que puede ser un pozo, está ${place}.`];
    case 'risk-otyugh':
      return [`No queda nada seguro. El mal menor, que puede ser un Otyugh, está ${place}.`];
  }
}

export const labyrinthCoach = {
  smellFrom: (sources): Wording => sourceOf('El olor', sources),
  draftFrom: (sources): Wording => sourceOf('La corriente', sources),
  smellStrongest: (place): Wording => `Donde más huele es ${where(place)}.`,
  nearestUnexplored: (exit): Wording => {
    if (exit === null) return 'Desde aquí no queda nada que puedas explorar.';
    if (exit.suspected === null)
      return `Lo más cercano que puedes explorar sin riesgo está ${where(exit)}.`;
    return `Lo mejor que queda por explorar está ${where(exit)}. Puede esconder ${DANGERS[exit.suspected]}.`;
  },
  beholderCaveat: (): Wording => 'Ojo con el Contemplador: puede estar en cualquier dirección.',
  progress: (visited, locations, kills): Wording =>
    `Has visto ${count(visited, NOUNS.place)} de ${locations}, y ${kills === 0 ? 'no has matado ningún Otyugh' : `has matado ${count(kills, NOUNS.otyugh)}`}.`,
  itemsLeft: (items): Wording =>
    items.route.length === 0
      ? `Aquí puedes recoger ${things(items)}.`
      : `Dejaste ${things(items)} ${where(items)}.`,
  knownDanger: (kind, danger): Wording =>
    `${danger.certain ? 'Hay' : 'Puede haber'} ${DANGERS[kind]} ${where(danger)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => 'En el laberinto no hay murciélagos.',
  wayOutIs: (place): Wording =>
    place
      ? `La salida está ${where(place)}.`
      : 'Aún no has encontrado la salida. Está en la cueva de un Otyugh.',
  landmarksFound: (landmarks): Wording => {
    const told = landmarks
      .slice(0, MOST_LANDMARKS_TOLD)
      .map((landmark) => to(landmarkName(landmark)));
    const others = landmarks.length - told.length;
    const list = and([...told, ...(others > 0 ? [`a ${count(others, NOUNS.place)} más`] : [])]);
    return `Sabes llegar ${list}. Para ir, di «llévame ${told[0]}».`;
  },

  whyInDungeon: (advice, variety): Wording => vary(variety, ...reasons(advice)),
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
