import type { LabyrinthMessages } from '../../../dialog/labyrinth/messages';
import type { Advice } from '../../../games/labyrinth/coach/coach';
import type { Source } from '../../../games/labyrinth/coach/notebook';
import type { Bearing, Directions } from '../../../games/labyrinth/coach/places';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital, vary } from '../../text';
import { CAVE, LANDMARK_NOUNS, OTYUGH, START } from '../nouns';
import { and, atThe, count, fromThe, inOrder, or, toThe } from '../words';
import { nameOf, sideOf, things } from './words';

/** Nobody remembers a longer list of directions. */
const MOST_STEPS_TOLD = 2;
const MOST_LANDMARKS_TOLD = 4;

function placed({ from, where }: Bearing): string {
  const noun = from === 'start' ? START : LANDMARK_NOUNS[from];
  if (where === 'at') return atThe(noun);
  return where === 'near' ? `nicht weit ${fromThe(noun)}` : `${sideOf(where)} ${fromThe(noun)}`;
}

/** "Im Osten", "2 Schritte westlich", or "östlich vom Brunnen, 6 Schritte entfernt, zuerst nach Norden". */
function where({ route, bearing }: Directions): string {
  const [first] = route;
  if (first === undefined) return 'genau hier';
  if (route.length === 1) return `im ${nameOf(first)}`;
  const isShort = route.length <= MOST_STEPS_TOLD;
  const way = isShort ? `erst nach ${inOrder(route.map(nameOf))}` : `zuerst nach ${nameOf(first)}`;
  const isStraight = route.every((step) => step === first);
  const steps = `${route.length} Schritte ${isStraight ? sideOf(first) : `entfernt, ${way}`}`;
  return bearing === null || (isShort && bearing.where !== 'at')
    ? steps
    : `${placed(bearing)}, ${steps}`;
}

function sourceOf(what: string, sources: readonly Source[]): string {
  const certain = sources.filter((source) => source.certain);
  const told = certain.length > 0 ? certain.slice(0, 1) : sources;
  const directions = or([...new Set(told.map(({ direction }) => nameOf(direction)))]);
  return `${what} kommt ${certain.length > 0 ? '' : 'vielleicht '}von ${directions}.`;
}

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = {
  otyugh: 'ein Otyugh',
  pit: 'eine Grube',
};

const NO_SIGN = {
  otyugh: 'Noch führt dich kein Geruch auf die Spur. Erkunde weiter.',
  pit: 'Du hast noch keinen Luftzug gespürt, kennst also keine Grube.',
  treasure: 'Du hast keine Schätze liegen lassen. Sie liegen in Höhlen, nie in Gängen.',
} as const;

function reasons(advice: Advice): [string, ...string[]] {
  const way = 'direction' in advice.command ? nameOf(advice.command.direction) : '';
  const place = 'route' in advice ? where(advice) : '';
  switch (advice.reason) {
    case 'fight':
      return [
        'Auch die Flucht kostet einen Biss. Kämpfen ist deine beste Chance.',
        'Er beißt so oder so, also kannst du ebenso gut zurückschlagen.',
      ];
    case 'flee':
      return ['Mit einem Schlag schaffst du ihn nicht. Fliehen ist deine beste Chance.'];
    case 'pick-up':
      return ['Hier liegt etwas, das sich lohnt.', 'Es wäre schade, das liegen zu lassen.'];
    case 'finish-off':
      return [
        'Der Otyugh ist verwundet, ein zweiter Pfeil erledigt ihn.',
        'Keine halben Sachen: Ein Pfeil fehlt noch.',
      ];
    case 'certain-otyugh':
      return [
        `Der Geruch kann nur von ${way} kommen.`,
        `Kein Zweifel: Im ${way} sitzt ein Otyugh.`,
      ];
    case 'likely-otyugh':
      return [
        `Der Geruch kommt wahrscheinlich von ${way}.`,
        `Ich tippe auf einen Otyugh im ${way}.`,
      ];
    case 'possible-otyugh':
      return [
        `Im ${way} könnte ein Otyugh sitzen. Am sichersten fragst du mit einem Pfeil nach.`,
        `Vielleicht lauert im ${way} ein Otyugh. Schick lieber einen Pfeil vor.`,
      ];
    case 'explore':
      return [
        `Ein sicherer, neuer Ort liegt ${place}.`,
        `Nach allem, was du weißt, liegt ein ungefährlicher Ort ${place}.`,
        `Sicheres Neuland findest du ${place}.`,
      ];
    case 'approach':
      return [
        `Eine gute Stelle zum Schießen liegt ${place}.`,
        `Du könntest einen Otyugh erwischen. Der Platz dafür liegt ${place}.`,
      ];
    case 'fetch-arrows':
      return [`Du brauchst Pfeile, und es liegen noch welche ${place}.`];
    case 'reach-end':
      return [`Du hast den Ausgang schon gesehen. Er liegt ${place}.`];
    case 'doomed':
      return ['Jeder Weg führt in den sicheren Tod, und Pfeile gibt es keine mehr.'];
    case 'risk-pit':
      return [`Nichts ist mehr sicher. Das kleinste Übel, vielleicht eine Grube, liegt ${place}.`];
    case 'risk-otyugh':
      return [`Nichts ist mehr sicher. Das kleinste Übel, vielleicht ein Otyugh, liegt ${place}.`];
  }
}

export const labyrinthCoach = {
  smellFrom: (sources): Wording => sourceOf('Der Geruch', sources),
  draftFrom: (sources): Wording => sourceOf('Der Luftzug', sources),
  smellStrongest: (place): Wording => `Am stärksten ist der Geruch ${where(place)}.`,
  nearestUnexplored: (exit): Wording => {
    if (exit === null) return 'Von hier aus gibt es nichts mehr zu erkunden.';
    if (exit.suspected === null) return `Der nächste sichere, neue Ort liegt ${where(exit)}.`;
    return `Der beste neue Ort liegt ${where(exit)}. Dort könnte ${DANGERS[exit.suspected]} sein.`;
  },
  beholderCaveat: (): Wording => 'Vorsicht vor dem Betrachter: Er kann in jeder Richtung sein.',
  progress: (visited, locations, kills): Wording =>
    `Du kennst ${visited === 1 ? 'einen' : visited} von ${locations} Orten und hast ${kills === 0 ? 'noch keinen Otyugh' : count(kills, OTYUGH)} erlegt.`,
  itemsLeft: (items): Wording =>
    items.route.length === 0
      ? `Hier kannst du ${things(items)} aufheben.`
      : `Du hast ${things(items)} liegen lassen, ${where(items)}.`,
  knownDanger: (kind, danger): Wording =>
    `${capital(DANGERS[kind])} ist ${danger.certain ? '' : 'vielleicht '}${where(danger)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => 'Im Labyrinth gibt es keine Fledermäuse.',
  wayOutIs: (place): Wording =>
    place
      ? `Der Ausgang liegt ${where(place)}.`
      : 'Den Ausgang hast du noch nicht gefunden. Er liegt in einer Höhle, in der ein Otyugh haust.',
  landmarksFound: (landmarks): Wording => {
    const told = landmarks.slice(0, MOST_LANDMARKS_TOLD).map((each) => toThe(LANDMARK_NOUNS[each]));
    const others = landmarks.length - told.length;
    const rest = others === 1 ? 'zu einem weiteren Ort' : `zu ${others} weiteren Orten`;
    return `Du kennst den Weg ${and(others > 0 ? [...told, rest] : told)}. Sag einfach „bring mich ${told[0]}“.`;
  },

  whyInDungeon: (advice, variety): Wording => vary(variety, ...reasons(advice)),
  askCommand: (command): Wording => {
    switch (command.kind) {
      case 'fight':
        return 'Willst du zuschlagen?';
      case 'pick-up':
        return 'Willst du alles aufheben?';
      case 'shoot':
        return `Willst du ${count(command.distance, CAVE)} weit nach ${nameOf(command.direction)} schießen?`;
      case 'flee':
        return `Willst du nach ${nameOf(command.direction)} fliehen?`;
      case 'move':
        return `Willst du nach ${nameOf(command.direction)} gehen?`;
    }
  },
  askGoThere: (): Wording => 'Willst du hingehen?',
} satisfies SomeOf<LabyrinthMessages>;
