import type { LabyrinthCoachMessages } from '../../dialog/labyrinth/messages';
import type { Advice } from '../../games/labyrinth/coach/coach';
import type { Source } from '../../games/labyrinth/coach/notebook';
import type { Bearing, Directions } from '../../games/labyrinth/coach/places';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { labyrinthMap } from './labyrinth-map';
import { landmarkName, nameOf, things } from './labyrinth-words';
import { and, capital, count, inOrder, or, vary } from './words';

/** Nobody remembers a longer list of directions. */
const MOST_STEPS_TOLD = 2;
const MOST_LANDMARKS_TOLD = 4;

function placed({ from, where }: Bearing): string {
  const name = from === 'start' ? 'the start' : landmarkName(from);
  if (where === 'at') return `at ${name}`;
  return where === 'near' ? `near ${name}` : `${nameOf(where)} of ${name}`;
}

/** "To the east", "2 moves west", or "east of the Well, 6 moves away, starting north". */
function where({ route, bearing }: Directions): string {
  const [first] = route;
  if (first === undefined) return 'right here';
  if (route.length === 1) return `to the ${nameOf(first)}`;
  const isShort = route.length <= MOST_STEPS_TOLD;
  const way = isShort ? `going ${inOrder(route.map(nameOf))}` : `starting ${nameOf(first)}`;
  const isStraight = route.every((step) => step === first);
  const steps = `${route.length} moves ${isStraight ? nameOf(first) : `away, ${way}`}`;
  return bearing === null || (isShort && bearing.where !== 'at')
    ? steps
    : `${placed(bearing)}, ${steps}`;
}

function sourceOf(what: string, sources: readonly Source[]): string {
  const certain = sources.filter((source) => source.certain);
  const told = certain.length > 0 ? certain.slice(0, 1) : sources;
  const directions = or([...new Set(told.map(({ direction }) => nameOf(direction)))]);
  return `The ${what} ${certain.length > 0 ? 'comes' : 'may come'} from the ${directions}.`;
}

const DANGERS: Readonly<Record<'otyugh' | 'pit', string>> = { otyugh: 'an Otyugh', pit: 'a pit' };

const NO_SIGN = {
  otyugh: "You've no smell to go on. Keep exploring.",
  pit: "You've felt no draft yet, so you know of no pit.",
  treasure: "You've left no treasure behind. It lies in caves, never in tunnels.",
} as const;

function reasons(advice: Advice): [string, ...string[]] {
  const way = 'direction' in advice.command ? nameOf(advice.command.direction) : '';
  const place = 'route' in advice ? where(advice) : '';
  switch (advice.reason) {
    case 'fight':
      return [
        'Running costs a bite too, so your best chance is to fight.',
        'It bites whether you run or not, so you may as well hit back.',
      ];
    case 'flee':
      return ["You can't kill it in one blow, so your best chance is to run."];
    case 'pick-up':
      return [
        "There's something worth taking here.",
        'It would be a shame to leave that lying there.',
      ];
    case 'finish-off':
      return [
        'That Otyugh is wounded, and one more arrow will kill it.',
        'Finish what you started: one more arrow will do it.',
      ];
    case 'certain-otyugh':
      return [
        `The smell can only come from the ${way}.`,
        `Your clues leave no doubt: there's an Otyugh to the ${way}.`,
      ];
    case 'likely-otyugh':
      return [
        `The smell most likely comes from the ${way}.`,
        `I'd bet on an Otyugh to the ${way}.`,
      ];
    case 'possible-otyugh':
      return [
        `An Otyugh may lie to the ${way}, and an arrow is the safe way to ask.`,
        `There might be an Otyugh to the ${way}. Better to find out with an arrow.`,
      ];
    case 'explore':
      return [
        `There's somewhere safe and new ${place}.`,
        `Your clues show safe ground ${place}.`,
        `Try a safe place that you haven't seen, ${place}.`,
      ];
    case 'approach':
      return [
        `There's a good place to shoot from, ${place}.`,
        `You could get a shot at an Otyugh. The spot is ${place}.`,
      ];
    case 'fetch-arrows':
      return [`You need arrows, and you left some ${place}.`];
    case 'reach-end':
      return [`You've seen the way out. It's ${place}.`];
    case 'doomed':
      return ['Every way on is certain death, and there are no arrows to be had.'];
    case 'risk-pit':
      return [`Nothing safe is left. The best gamble, which may be a pit, is ${place}.`];
    case 'risk-otyugh':
      return [`Nothing safe is left. The best gamble, which may be an Otyugh, is ${place}.`];
  }
}

export const labyrinthCoach: Catalogue<LabyrinthCoachMessages> = {
  ...labyrinthMap,

  smellFrom: (sources): Wording => sourceOf('smell', sources),
  draftFrom: (sources): Wording => sourceOf('draft', sources),
  smellStrongest: (place): Wording => `The smell is strongest ${where(place)}.`,
  nearestUnexplored: (exit): Wording => {
    if (exit === null) return "There's nothing left that you can explore from here.";
    if (exit.suspected === null) return `The nearest safe, new place is ${where(exit)}.`;
    return `The best new place is ${where(exit)}. It may hide ${DANGERS[exit.suspected]}.`;
  },
  beholderCaveat: (): Wording => 'Mind the Beholder: it could be any way you go.',
  progress: (visited, locations, kills): Wording =>
    `You've seen ${visited} of ${locations} places, and killed ${count(kills, 'Otyugh')}.`,
  itemsLeft: (items): Wording =>
    items.route.length === 0
      ? `You can pick up ${things(items)} here.`
      : `You left ${things(items)} behind, ${where(items)}.`,
  knownDanger: (kind, danger): Wording =>
    `${capital(DANGERS[kind])} ${danger.certain ? 'lies' : 'may lie'} ${where(danger)}.`,
  noSignOf: (sought): Wording => NO_SIGN[sought],
  noBatsHere: (): Wording => 'There are no bats in the labyrinth.',
  wayOutIs: (place): Wording =>
    place
      ? `The way out is ${where(place)}.`
      : "You haven't found the way out. It's in an Otyugh's cave.",
  landmarksFound: (landmarks): Wording => {
    const told = landmarks.slice(0, MOST_LANDMARKS_TOLD).map(landmarkName);
    const others = landmarks.length - told.length;
    const list = and([...told, ...(others > 0 ? [count(others, 'other landmark')] : [])]);
    return `You know the way to ${list}. To go, say "take me to ${told[0]}".`;
  },

  whyInDungeon: (advice, variety): Wording => vary(variety, ...reasons(advice)),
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
};
