import type { LabyrinthMessages, Way } from '../../../dialog/labyrinth/messages';
import type { ShootingReason, WalkingReason } from '../../../games/labyrinth/coach/coach';
import type { Bearing } from '../../../games/labyrinth/coach/places';
import type { Direction } from '../../../games/labyrinth/grid';
import type { SomeOf } from '../../catalogue';
import type { Wording } from '../../speech';
import { capital, vary } from '../../text';
import type { Variants } from '../../text';
import { and, count, inOrder, or } from '../words';
import { landmarkName, nameOf, things } from './words';

function placed({ from, where }: Bearing): string {
  const name = from === 'start' ? 'the start' : landmarkName(from);
  if (where === 'at') return `at ${name}`;
  return where === 'near' ? `near ${name}` : `${nameOf(where)} of ${name}`;
}

/** "To the east", "2 moves west", or "east of the Well, 6 moves away, starting north". */
function where(way: Way): string {
  if (way.kind === 'here') return 'right here';
  if (way.kind === 'next-door') return `to the ${nameOf(way.first)}`;
  const { kind, first, steps, bearing } = way;
  const heading = {
    straight: nameOf(first),
    short: `away, going ${inOrder(steps.map(nameOf))}`,
    long: `away, starting ${nameOf(first)}`,
  }[kind];
  return `${bearing ? `${placed(bearing)}, ` : ''}${steps.length} moves ${heading}`;
}

const comesFrom = (directions: readonly Direction[], isCertain: boolean): string =>
  `${isCertain ? 'comes' : 'may come'} from the ${or(directions.map(nameOf))}`;

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = { otyugh: 'an Otyugh', pit: 'a pit' };

const NO_SIGN = {
  otyugh: "You've no smell to go on. Keep exploring.",
  pit: "You've felt no draft yet, so you know of no pit.",
  treasure: "You've left no treasure behind. It lies in caves, never in tunnels.",
} as const;

const WHY_ACT: Readonly<Record<'fight' | 'flee' | 'pick-up', Variants>> = {
  fight: [
    'Running costs a bite too, so your best chance is to fight.',
    'It bites whether you run or not, so you may as well hit back.',
  ],
  flee: ["You can't kill it in one blow, so your best chance is to run."],
  'pick-up': [
    "There's something worth taking here.",
    'It would be a shame to leave that lying there.',
  ],
};

const WHY_SHOOT: Readonly<Record<ShootingReason, (way: string) => Variants>> = {
  'finish-off': () => [
    'That Otyugh is wounded, and one more arrow will kill it.',
    'Finish what you started: one more arrow will do it.',
  ],
  'certain-otyugh': (way) => [
    `The smell can only come from the ${way}.`,
    `Your clues leave no doubt: there's an Otyugh to the ${way}.`,
  ],
  'likely-otyugh': (way) => [
    `The smell most likely comes from the ${way}.`,
    `I'd bet on an Otyugh to the ${way}.`,
  ],
  'possible-otyugh': (way) => [
    `An Otyugh may lie to the ${way}, and an arrow is the safe way to ask.`,
    `There might be an Otyugh to the ${way}. Better to find out with an arrow.`,
  ],
};

const WHY_WALK: Readonly<Record<WalkingReason, (place: string) => Variants>> = {
  explore: (place) => [
    `There's somewhere safe and new ${place}.`,
    `Your clues show safe ground ${place}.`,
    `Try a safe place that you haven't seen, ${place}.`,
  ],
  approach: (place) => [
    `There's a good place to shoot from, ${place}.`,
    `You could get a shot at an Otyugh. The spot is ${place}.`,
  ],
  'fetch-arrows': (place) => [`You need arrows, and you left some ${place}.`],
  'reach-end': (place) => [`You've seen the way out. It's ${place}.`],
  doomed: () => ['Every way on is certain death, and there are no arrows to be had.'],
  'risk-pit': (place) => [
    `Nothing safe is left. The best gamble, which may be a pit, is ${place}.`,
  ],
  'risk-otyugh': (place) => [
    `Nothing safe is left. The best gamble, which may be an Otyugh, is ${place}.`,
  ],
};

export const labyrinthCoach = {
  smellFrom: (directions, isCertain): Wording => `The smell ${comesFrom(directions, isCertain)}.`,
  draftFrom: (directions, isCertain): Wording => `The draft ${comesFrom(directions, isCertain)}.`,
  smellStrongest: (place): Wording => `The smell is strongest ${where(place)}.`,
  nearestUnexplored: (way, suspected): Wording =>
    suspected === null
      ? `The nearest safe, new place is ${where(way)}.`
      : `The best new place is ${where(way)}. It may hide ${DANGERS[suspected]}.`,
  nothingToExplore: (): Wording => "There's nothing left that you can explore from here.",
  beholderCaveat: (): Wording => 'Mind the Beholder: it could be any way you go.',
  progress: (visited, locations, kills): Wording =>
    `You've seen ${visited} of ${locations} places, and killed ${count(kills, 'Otyugh')}.`,
  itemsLeft: (items, way): Wording =>
    way.kind === 'here'
      ? `You can pick up ${things(items)} here.`
      : `You left ${things(items)} behind, ${where(way)}.`,
  knownDanger: (kind, isCertain, way): Wording =>
    `${capital(DANGERS[kind])} ${isCertain ? 'lies' : 'may lie'} ${where(way)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => 'There are no bats in the labyrinth.',
  wayOutIs: (place): Wording =>
    place
      ? `The way out is ${where(place)}.`
      : "You haven't found the way out. It's in an Otyugh's cave.",
  landmarksFound: (landmarks, others): Wording => {
    const told = landmarks.map(landmarkName);
    const list = and([...told, ...(others > 0 ? [count(others, 'other landmark')] : [])]);
    return `You know the way to ${list}. To go, say "take me to ${told[0]}".`;
  },

  whyAct: (reason, variety): Wording => vary(variety, ...WHY_ACT[reason]),
  whyShoot: (reason, direction, variety): Wording =>
    vary(variety, ...WHY_SHOOT[reason](nameOf(direction))),
  whyWalk: (reason, way, variety): Wording => vary(variety, ...WHY_WALK[reason](where(way))),
  askCommand: (command): Wording => {
    switch (command.kind) {
      case 'fight':
        return 'Strike now?';
      case 'pick-up':
        return 'Pick everything up?';
      case 'shoot':
        return `Shoot ${nameOf(command.direction)}, ${count(command.distance, 'cave')}?`;
      case 'flee':
        return `Flee ${nameOf(command.direction)}?`;
      case 'move':
        return `Go ${nameOf(command.direction)}?`;
    }
  },
  askGoThere: (): Wording => 'Go there?',
} satisfies SomeOf<LabyrinthMessages>;
