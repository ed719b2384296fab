import type { LabyrinthCoachMessages } from '../../dialog/labyrinth/messages';
import type { Advice } from '../../games/labyrinth/coach/coach';
import type { ItemsLeft, Source, Unexplored } from '../../games/labyrinth/coach/notebook';
import type { Direction } from '../../games/labyrinth/grid';
import type { Known } from '../../games/labyrinth/state';
import { MAP_SYMBOLS, textMap, WRAP_SYMBOLS } from '../../screen/text-map';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { nameOf, things } from './labyrinth';
import { count, inOrder, or } from './words';

/** Nobody remembers a longer list of directions. */
const MOST_STEPS_TOLD = 4;

const LEGEND: Record<keyof typeof MAP_SYMBOLS, string> = {
  player: 'you',
  pit: 'pit',
  otyugh: 'Otyugh',
  thief: 'thief',
  treasure: 'treasure',
  arrows: 'arrows',
  deadOtyugh: 'dead Otyugh',
  draft: 'draft',
  strongSmell: 'strong smell',
  faintSmell: 'faint smell',
  start: 'start',
  cave: 'cave',
  tunnel: 'tunnel',
  unexplored: 'unexplored',
};

function way(route: readonly Direction[]): string {
  return route.length > MOST_STEPS_TOLD
    ? `${route.length} moves away, starting ${route.map(nameOf)[0]}`
    : inOrder(route.map(nameOf));
}

function sourceOf(what: string, sources: readonly Source[]): string {
  const certain = sources.filter((source) => source.certain);
  const told = certain.length > 0 ? certain.slice(0, 1) : sources;
  const directions = or([...new Set(told.map(({ direction }) => nameOf(direction)))]);
  return `The ${what} ${certain.length > 0 ? 'comes' : 'may come'} from the ${directions}.`;
}

export const labyrinthCoach: Catalogue<LabyrinthCoachMessages> = {
  smellFrom: (sources: readonly Source[]): Wording => sourceOf('smell', sources),
  draftFrom: (sources: readonly Source[]): Wording => sourceOf('draft', sources),
  nearestUnexplored: (exit: Unexplored | null): Wording => {
    if (exit === null) return "There's nothing left that you can explore from here.";
    if (exit.suspected === null) return `The nearest safe, unexplored exit is ${way(exit.route)}.`;
    const risk: string = exit.suspected === 'pit' ? 'a pit' : 'an Otyugh';
    return `The best unexplored exit is ${way(exit.route)}, but it may hide ${risk}.`;
  },
  beholderCaveat: (): Wording => 'Mind the Beholder: it could be any way you go.',
  progress: (visited: number, locations: number, kills: number): Wording =>
    `You've seen ${visited} of ${locations} places, and killed ${count(kills, 'Otyugh')}.`,
  stash: (stash: ItemsLeft): Wording =>
    stash.route.length === 0
      ? `You can pick up ${things(stash)} here.`
      : `You left ${things(stash)} behind: ${way(stash.route)}.`,
  knownDanger: (danger: 'otyugh' | 'pit', route: readonly Direction[]): Wording =>
    `There's certainly ${danger === 'pit' ? 'a pit' : 'an Otyugh'}: ${way(route)}.`,
  mapTitle: (): Wording => 'The labyrinth so far',
  map: (known: Known): Wording => {
    const drawing = textMap(known);
    const legend = (Object.keys(LEGEND) as (keyof typeof LEGEND)[])
      .filter((name) => drawing.includes(MAP_SYMBOLS[name]))
      .map((name) => [MAP_SYMBOLS[name], LEGEND[name]].join(' '));
    const wraps = Object.values(WRAP_SYMBOLS).filter((symbol) => drawing.includes(symbol));
    if (wraps.length > 0) legend.push(`${wraps.join('')} wraps round`);
    return `${drawing}\n\n${legend.join(', ')}`;
  },

  whyInDungeon: (advice: Advice): Wording => {
    switch (advice.reason) {
      case 'fight':
        return 'Running costs a bite too, so your best chance is to fight.';
      case 'flee':
        return "You can't kill it in one blow, so your best chance is to run.";
      case 'pick-up':
        return "There's something worth taking here.";
      case 'finish-off':
        return 'That Otyugh is wounded, and one more arrow will kill it.';
      case 'certain-otyugh':
        return `The smell can only come from the ${nameOf(advice.command.direction)}.`;
      case 'likely-otyugh':
        return `The smell most likely comes from the ${nameOf(advice.command.direction)}.`;
      case 'possible-otyugh':
        return `An Otyugh may lie to the ${nameOf(advice.command.direction)}, and an arrow is the safe way to ask.`;
      case 'explore':
        return `Your clues show a safe, unexplored exit: ${way(advice.route)}.`;
      case 'approach':
        return `There's a good place to shoot from: ${way(advice.route)}.`;
      case 'fetch-arrows':
        return `You need arrows, and you've seen some: ${way(advice.route)}.`;
      case 'reach-end':
        return `You've seen the way out: ${way(advice.route)}.`;
      case 'doomed':
        return 'Every way on is certain death, and there are no arrows to be had.';
      case 'risk-pit':
        return `Nothing safe is left. The best gamble, which may be a pit, is ${way(advice.route)}.`;
      case 'risk-otyugh':
        return `Nothing safe is left. The best gamble, which may be an Otyugh, is ${way(advice.route)}.`;
    }
  },
  askAdvice: (advice: Advice): Wording => {
    const { command } = advice;
    if ('route' in advice && advice.route.length > 1) return 'Go there?';
    switch (command.kind) {
      case 'fight':
        return 'Strike now?';
      case 'pick-up':
        return 'Pick everything up?';
      case 'shoot':
        return `Shoot ${nameOf(command.direction)}, ${count(command.distance, 'cave')}?`;
      case 'flee':
      case 'move':
        return `${command.kind === 'move' ? 'Go' : 'Flee'} ${nameOf(command.direction)}?`;
    }
  },
};
