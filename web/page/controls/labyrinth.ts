import type { LabyrinthView } from '../../../lambda/dialog/labyrinth/state';
import { here } from '../../../lambda/games/labyrinth/chart';
import { findPlace } from '../../../lambda/games/labyrinth/coach/places';
import type { PlaceName } from '../../../lambda/games/labyrinth/coach/places';
import { risksOf } from '../../../lambda/games/labyrinth/coach/risks';
import { crossesEdge, DIRECTIONS } from '../../../lambda/games/labyrinth/grid';
import type { Direction } from '../../../lambda/games/labyrinth/grid';
import { hasItems } from '../../../lambda/games/labyrinth/items';
import { LONGEST_SHOT } from '../../../lambda/games/labyrinth/state';
import type { PickUp } from '../../../lambda/games/labyrinth/state';
import { LANDMARKS } from '../../../lambda/games/landmarks';
import type { PageWords } from '../../words';
import { bow, toolsWith } from './common';
import { NO_CONTROLS, refused, sends } from './control';
import type { Control, Controls, Situation, Target } from './control';

const ARROW_KEYS: Readonly<Record<Direction, string>> = {
  north: 'ArrowUp',
  east: 'ArrowRight',
  south: 'ArrowDown',
  west: 'ArrowLeft',
};

const DISTANCES = Array.from({ length: LONGEST_SHOT }, (_, at) => at + 1);

const pickUp = ({ actions }: PageWords, item: PickUp, key: string): Control => ({
  ...sends(actions.pickUp(item), 'PickUpIntent', { item }),
  key: `P ${key}`,
});

const newDungeon = ({ actions }: PageWords): Control =>
  sends(actions.newDungeon, 'NewDungeonIntent');

const sameDungeon = ({ actions }: PageWords): Control => ({
  ...sends(actions.sameDungeon, 'ReplayIntent'),
  key: 'R',
});

const pickUpOneKind = (words: PageWords): Control[] => [
  pickUp(words, 'treasure', 'T'),
  pickUp(words, 'arrows', 'W'),
];

const goTo = ({ actions }: PageWords, place: PlaceName): Control =>
  sends(actions.goTo(place), 'GoToIntent', { place });

const PLACES: readonly PlaceName[] = ['start', 'smell', 'draft', 'way-out', ...LANDMARKS];

export function labyrinthMenu(words: PageWords, { known, phase }: LabyrinthView): Control[] {
  const deals = [newDungeon(words), sameDungeon(words)];
  if (phase !== 'exploring') return deals;
  const risks = risksOf(known);
  const reachable = PLACES.filter((place) => (findPlace(known, risks, place)?.moves ?? 0) > 0);
  return [
    ...deals,
    ...reachable.map((place) => goTo(words, place)),
    ...(hasItems(here(known)) ? pickUpOneKind(words) : []),
  ];
}

/** The neighbours, and further off the places that have names. */
function targetsOf({ picture, words }: Situation, view: LabyrinthView): Target[] {
  return picture.cells.flatMap((cell): Target[] => {
    const { x, y, id, press, status } = cell;
    if (press?.kind === 'go') {
      // A passage that wraps is pressed at its mouth, and its far end needn't be in view.
      const { settings, position } = view.known;
      const isFar = cell.kind !== 'edge' && crossesEdge(settings, position, press.direction);
      return [{ ...steer(words, view, press.direction), x, y, isFar }];
    }
    if (view.phase !== 'exploring' || status !== 'visited' || cell.kind === 'numbered') return [];
    const place = cell.landmark ?? (id === view.known.start ? 'start' : null);
    return place === null ? [] : [{ ...goTo(words, place), x, y, isFar: true }];
  });
}

/** A direction is a step, an aim or an escape, by what the skill has asked. */
function steer(
  { actions }: PageWords,
  { aim, phase }: LabyrinthView,
  direction: Direction,
): Control {
  if (phase === 'combat') return sends(actions.flee(direction), 'FleeIntent', { direction });
  const point = (name: string): Control => sends(name, 'DirectionIntent', { direction });
  if (aim === null) return { ...point(actions.go(direction)), repeats: true };
  if (aim.distance !== null) return point(actions.fireTowards(direction));
  return { ...point(actions.aimTowards(direction)), keepsNumber: true };
}

function padButton(words: PageWords, view: LabyrinthView, direction: Direction): Control {
  const isOpen = here(view.known).exits.includes(direction);
  const look = view.aim?.direction === direction ? 'primary' : isOpen ? undefined : 'dim';
  return { ...steer(words, view, direction), arrow: direction, key: ARROW_KEYS[direction], look };
}

/** The buttons and keys that finish a shot. */
function rangeControls(words: PageWords, view: LabyrinthView): Partial<Controls> {
  const fire = (distance: number): Control => ({
    ...sends(words.actions.fireAt(distance), 'NumberIntent', { caveOne: distance }),
    label: String(distance),
    key: distance === 1 && view.phase === 'ranging' ? 'Enter' : undefined,
    look: 'primary',
  });
  return {
    answers: view.phase === 'ranging' ? DISTANCES.map(fire) : [],
    numbers: { digits: 1, prompt: words.prompts.typedDistance, take: fire },
  };
}

export function labyrinthControls(situation: Situation, view: LabyrinthView): Controls {
  const { words } = situation;
  const { actions, short, prompts, refusals } = words;
  const { known, aim, phase } = view;
  if (known.outcome !== null) {
    const reveal = phase === 'dead' ? sends(actions.reveal, 'RevealIntent') : null;
    return { ...NO_CONTROLS, tools: [newDungeon(words), sameDungeon(words), reveal, null] };
  }
  const place = here(known);
  const isWalking = phase === 'exploring';
  const pad = (direction: Direction): Control => padButton(words, view, direction);
  const explore: Control = { ...sends(actions.explore, 'ExploreIntent'), key: 'X' };
  const fight: Control = { ...sends(actions.fight, 'FightIntent'), key: 'F', repeats: true };
  const takeAll: Control = { ...pickUp(words, 'everything', 'E'), label: short.pickUp };
  const follow: Control = { ...sends(actions.followTunnel, 'FollowIntent'), label: short.follow };
  const again: Control = { ...sends(actions.shootAgain, 'StrikeAgainIntent'), key: 'A' };
  const raise: Control = { ...sends(actions.aim, 'ShootIntent'), key: 'S', isFree: true };
  return {
    answers: [],
    moves: [
      { ...explore, look: isWalking ? undefined : 'dim' },
      pad('north'),
      phase === 'combat'
        ? { ...fight, look: 'primary' }
        : { ...takeAll, look: isWalking && hasItems(place) ? 'primary' : 'dim' },
      pad('west'),
      pad('south'),
      pad('east'),
    ],
    tools: toolsWith(
      situation,
      bow(words, aim !== null, raise),
      place.kind === 'tunnel' ? follow : refused(follow, refusals.notInTunnel),
      isWalking && known.lastShot?.from === known.position && known.arrows > 0 ? again : undefined,
    ),
    targets: targetsOf(situation, view),
    keys: [
      raise,
      fight,
      takeAll,
      again,
      sameDungeon(words),
      ...pickUpOneKind(words),
      ...DIRECTIONS.map((direction) => ({
        ...sends(actions.follow(direction), 'FollowIntent', { direction }),
        key: `Shift+${ARROW_KEYS[direction]}`,
      })),
    ],
    prefix: { key: 'P', prompt: prompts.pickUpWhat },
    ...(aim && rangeControls(words, view)),
  };
}
