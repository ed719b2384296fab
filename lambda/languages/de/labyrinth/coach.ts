import type { LabyrinthMessages, Way } from '../../../dialog/labyrinth/messages';
import type { ShootingReason, WalkingReason } from '../../../games/labyrinth/coach/coach';
import type { Bearing } from '../../../games/labyrinth/coach/places';
import type { Direction } from '../../../games/labyrinth/grid';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital, vary } from '../../text';
import type { Variants } from '../../text';
import { atLandmark, CAVE, LANDMARK_NOUNS, OTYUGH, START } from '../nouns';
import { and, count, fromThe, inOrder, or, toThe } from '../words';
import { nameOf, sideOf, things } from './words';

function placed({ from, where }: Bearing): string {
  const noun = from === 'start' ? START : LANDMARK_NOUNS[from];
  if (where === 'at') return from === 'start' ? 'am Start' : atLandmark(from);
  return where === 'near' ? `nicht weit ${fromThe(noun)}` : `${sideOf(where)} ${fromThe(noun)}`;
}

/** "Im Osten", "2 Schritte westlich", or "östlich vom Brunnen, 6 Schritte entfernt, zuerst nach Norden". */
function where(way: Way): string {
  if (way.kind === 'here') return 'genau hier';
  if (way.kind === 'next-door') return `im ${nameOf(way.first)}`;
  const { kind, first, steps, bearing } = way;
  const heading = {
    straight: sideOf(first),
    short: `entfernt, erst nach ${inOrder(steps.map(nameOf))}`,
    long: `entfernt, zuerst nach ${nameOf(first)}`,
  }[kind];
  return `${bearing ? `${placed(bearing)}, ` : ''}${steps.length} Schritte ${heading}`;
}

const comesFrom = (directions: readonly Direction[], isCertain: boolean): string =>
  `kommt ${isCertain ? '' : 'vielleicht '}von ${or(directions.map(nameOf))}`;

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = {
  otyugh: 'ein Otyugh',
  pit: 'eine Grube',
};

const NO_SIGN = {
  otyugh: 'Noch führt dich kein Geruch auf die Spur. Erkunde weiter.',
  pit: 'Du hast noch keinen Luftzug gespürt, kennst also keine Grube.',
  treasure: 'Du hast keine Schätze liegen lassen. Sie liegen in Höhlen, nie in Gängen.',
} as const;

const WHY_ACT: Readonly<Record<'fight' | 'flee' | 'pick-up', Variants>> = {
  fight: [
    'Auch die Flucht kostet einen Biss. Kämpfen ist deine beste Chance.',
    'Er beißt so oder so, also kannst du ebenso gut zurückschlagen.',
  ],
  flee: ['Mit einem Schlag schaffst du ihn nicht. Fliehen ist deine beste Chance.'],
  'pick-up': ['Hier liegt etwas, das sich lohnt.', 'Es wäre schade, das liegen zu lassen.'],
};

const WHY_SHOOT: Readonly<Record<ShootingReason, (way: string) => Variants>> = {
  'finish-off': () => [
    'Der Otyugh ist verwundet, ein zweiter Pfeil erledigt ihn.',
    'Keine halben Sachen: Ein Pfeil fehlt noch.',
  ],
  'certain-otyugh': (way) => [
    `Der Geruch kann nur von ${way} kommen.`,
    `Kein Zweifel: Im ${way} sitzt ein Otyugh.`,
  ],
  'likely-otyugh': (way) => [
    `Der Geruch kommt wahrscheinlich von ${way}.`,
    `Ich tippe auf einen Otyugh im ${way}.`,
  ],
  'possible-otyugh': (way) => [
    `Im ${way} könnte ein Otyugh sitzen. Am sichersten fragst du mit einem Pfeil nach.`,
    `Vielleicht lauert im ${way} ein Otyugh. Schick lieber einen Pfeil vor.`,
  ],
};

const WHY_WALK: Readonly<Record<WalkingReason, (place: string) => Variants>> = {
  explore: (place) => [
    `Ein sicherer, neuer Ort liegt ${place}.`,
    `Nach allem, was du weißt, liegt ein ungefährlicher Ort ${place}.`,
    `Sicheres Neuland findest du ${place}.`,
  ],
  approach: (place) => [
    `Eine gute Stelle zum Schießen liegt ${place}.`,
    `Du könntest einen Otyugh erwischen. Der Platz dafür liegt ${place}.`,
  ],
  'fetch-arrows': (place) => [`Du brauchst Pfeile, und es liegen noch welche ${place}.`],
  'reach-end': (place) => [`Du hast den Ausgang schon gesehen. Er liegt ${place}.`],
  doomed: () => ['Jeder Weg führt in den sicheren Tod, und Pfeile gibt es keine mehr.'],
  'risk-pit': (place) => [
    `Nichts ist mehr sicher. Das kleinste Übel, vielleicht eine Grube, liegt ${place}.`,
  ],
  'risk-otyugh': (place) => [
    `Nichts ist mehr sicher. Das kleinste Übel, vielleicht ein Otyugh, liegt ${place}.`,
  ],
};

export const labyrinthCoach = {
  smellFrom: (directions, isCertain): Wording => `Der Geruch ${comesFrom(directions, isCertain)}.`,
  draftFrom: (directions, isCertain): Wording => `Der Luftzug ${comesFrom(directions, isCertain)}.`,
  smellStrongest: (place): Wording => `Am stärksten ist der Geruch ${where(place)}.`,
  nearestUnexplored: (way, suspected): Wording =>
    suspected === null
      ? `Der nächste sichere, neue Ort liegt ${where(way)}.`
      : `Der beste neue Ort liegt ${where(way)}. Dort könnte ${DANGERS[suspected]} sein.`,
  nothingToExplore: (): Wording => 'Von hier aus gibt es nichts mehr zu erkunden.',
  beholderCaveat: (): Wording => 'Vorsicht vor dem Betrachter: Er kann in jeder Richtung sein.',
  progress: (visited, locations, kills): Wording =>
    `Du kennst ${visited === 1 ? 'einen' : visited} von ${locations} Orten und hast ${kills === 0 ? 'noch keinen Otyugh' : count(kills, OTYUGH)} erlegt.`,
  itemsLeft: (items, way): Wording =>
    way.kind === 'here'
      ? `Hier kannst du ${things(items)} aufheben.`
      : `Du hast ${things(items)} liegen lassen, ${where(way)}.`,
  knownDanger: (kind, isCertain, way): Wording =>
    `${capital(DANGERS[kind])} ist ${isCertain ? '' : 'vielleicht '}${where(way)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => 'Im Labyrinth gibt es keine Fledermäuse.',
  wayOutIs: (place): Wording =>
    place
      ? `Der Ausgang liegt ${where(place)}.`
      : 'Den Ausgang hast du noch nicht gefunden. Er liegt in einer Höhle, in der ein Otyugh haust.',
  landmarksFound: (landmarks, others): Wording => {
    const told = landmarks.map((each) => toThe(LANDMARK_NOUNS[each]));
    const rest = others === 1 ? 'zu einem weiteren Ort' : `zu ${others} weiteren Orten`;
    return `Du kennst den Weg ${and(others > 0 ? [...told, rest] : told)}. Sag einfach „bring mich ${told[0]}“.`;
  },

  whyAct: (reason, variety): Wording => vary(variety, ...WHY_ACT[reason]),
  whyShoot: (reason, direction, variety): Wording =>
    vary(variety, ...WHY_SHOOT[reason](nameOf(direction))),
  whyWalk: (reason, way, variety): Wording => vary(variety, ...WHY_WALK[reason](where(way))),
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
