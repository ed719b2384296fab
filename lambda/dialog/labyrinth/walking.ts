import { here, wayBack } from '../../games/labyrinth/chart';
import { unexploredExits } from '../../games/labyrinth/coach/notebook';
import { findPlace, nearestUnexplored } from '../../games/labyrinth/coach/places';
import type { PlaceName } from '../../games/labyrinth/coach/places';
import { risksOf } from '../../games/labyrinth/coach/risks';
import { routeTo } from '../../games/labyrinth/coach/routes';
import { OPPOSITE, roundTheBend } from '../../games/labyrinth/grid';
import type { Direction } from '../../games/labyrinth/grid';
import { hearsBeholder } from '../../games/labyrinth/state';
import type { Known } from '../../games/labyrinth/state';
import { explore, followTunnel, walkRoute, walkSteps } from '../../games/labyrinth/walks';
import type { Walk } from '../../games/labyrinth/walks';
import type { Choice } from '../choices';
import { UNCLEAR } from '../input';
import { taught } from '../lessons';
import { line } from '../lines';
import { asReadBack, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { act } from './commands';
import type { HeardDirection } from './commands';
import { secondThought } from './deadly';
import { exitsLine } from './describe';
import { eventsOf, narrate } from './narrate';
import { narrateWalk } from './narrate-walk';
import type { LabyrinthScene } from './phase';

/** A single step that the player named needs no summing up. */
function tellWalk(scene: LabyrinthScene, walk: Walk): Reply {
  const isOneStep = eventsOf(walk, 'moved').length === 1 && !['wall', 'risk'].includes(walk.stop);
  return isOneStep ? narrate(scene, walk) : narrateWalk(scene, walk);
}

export function travel(
  scene: LabyrinthScene,
  kind: 'move' | 'flee',
  direction: HeardDirection,
): Reply {
  if (direction !== null && direction !== UNCLEAR) {
    return secondThought(scene, direction) ?? act(scene, { kind, direction });
  }
  const why = when(direction === UNCLEAR, line('labyrinth.missedDirection'));
  const reply = slip(scene.state, ...why, exitsLine(scene));
  return kind === 'flee' ? { ...reply, rephrased: line('labyrinth.askFleeWhichWay') } : reply;
}

export function goBack(scene: LabyrinthScene, kind: 'move' | 'flee'): Reply {
  const back = wayBack(scene.game.known);
  if (back === null) return slip(scene.state, line('labyrinth.notMovedYet'), exitsLine(scene));
  return travel(scene, kind, back);
}

/** The way that the player is facing, which a tunnel bends. Null before the first step. */
export function straightAhead(known: Known): Direction | null {
  const back = wayBack(known);
  if (back === null) return null;
  const { kind, exits } = here(known);
  return kind === 'tunnel' ? roundTheBend(exits, OPPOSITE[back]) : OPPOSITE[back];
}

function soleWayOn(known: Known): Direction | null {
  const { exits } = here(known);
  const onward = exits.filter((exit) => exit !== wayBack(known));
  const unwarned = known.warnings.length === 0 ? unexploredExits(known) : [];
  return [exits, onward, unwarned].find((ways) => ways.length === 1)?.[0] ?? null;
}

/** With no direction named, it goes on only where there is one way to mean. */
export function follow(scene: LabyrinthScene, heard: HeardDirection): Reply {
  const { state, game } = scene;
  const { exits } = here(game.known);
  const direction = heard ?? soleWayOn(game.known);
  if (direction === null) {
    const example = exits.find((exit) => exit !== wayBack(game.known)) ?? 'north';
    return slip(state, exitsLine(scene), line('labyrinth.whichTunnel', example));
  }
  const exit = exits.find((each) => each === direction);
  if (exit === undefined) return travel(scene, 'move', direction);
  return (
    secondThought(scene, exit) ?? tellWalk(scene, followTunnel(game, exit, state.player.autoPickUp))
  );
}

export function takeRoute(scene: LabyrinthScene, route: readonly Direction[]): Reply {
  return tellWalk(scene, walkRoute(scene.game, route, scene.state.player.autoPickUp));
}

export function takeSteps(scene: LabyrinthScene, steps: readonly Direction[]): Reply {
  const asked = steps[0] && secondThought(scene, steps[0]);
  if (asked) return asked;
  const walk = walkSteps(scene.game, steps, scene.state.player.autoPickUp);
  return walk.events.length > 0 ? tellWalk(scene, walk) : travel(scene, 'move', steps[0] ?? null);
}

export const offerSteps = ({ state }: LabyrinthScene, steps: readonly Direction[]): Reply => ({
  ...tell(state),
  offer: { game: 'labyrinth', kind: 'dungeon-steps', steps },
});

/** "North east" may be one direction or two, so that much is read back first. */
export function onSteps(scene: LabyrinthScene, heard: readonly HeardDirection[]): Reply {
  if (heard.includes(UNCLEAR)) return travel(scene, 'move', UNCLEAR);
  const steps = heard.filter((each) => each !== null && each !== UNCLEAR);
  const [first, second] = steps;
  const isDiagonal =
    (first === 'north' || first === 'south') && (second === 'east' || second === 'west');
  return isDiagonal && steps.length === 2
    ? asReadBack(offerSteps(scene, steps))
    : takeSteps(scene, steps);
}

/** "The first one" is read back, as the exits may have been said in more than one order. */
export function pickExit(scene: LabyrinthScene, position: Choice<'POSITION'>): Reply {
  const { known } = scene.game;
  const fresh = unexploredExits(known);
  const explored = here(known).exits.filter((exit) => !fresh.includes(exit));
  const ways = [...fresh, ...explored.filter((exit) => exit !== wayBack(known))];
  const exit = {
    first: ways[0] ?? explored[0],
    second: ways[1],
    third: ways[2],
    middle: ways.length === 3 ? ways[1] : undefined,
    last: ways.at(-1) ?? explored[0],
    untried: fresh.length === 1 ? fresh[0] : undefined,
  }[position];
  return exit ? asReadBack(offerSteps(scene, [exit])) : travel(scene, 'move', null);
}

/** A thief or the Beholder is no certain death, so the player may choose to go on. */
const offerToGoOn = (reply: Reply, place: PlaceName | null): Reply => ({
  ...reply,
  offer: { game: 'labyrinth', kind: 'walk-on', place },
});

export function exploreOn(before: LabyrinthScene, agreed: boolean): Reply {
  const walk = explore(before.game, agreed);
  const isWary = walk.stop === 'thief' || walk.stop === 'beholder';
  if (walk.events.length > 0) {
    const reply = narrateWalk({ ...before, state: taught(before.state, 'explore') }, walk);
    const { known } = walk.labyrinth;
    return isWary && nearestUnexplored(known, risksOf(known)) ? offerToGoOn(reply, null) : reply;
  }
  const { state, game } = before;
  if (isWary) {
    const why = line(walk.stop === 'thief' ? 'labyrinth.pastThief' : 'labyrinth.beholderCaveat');
    return offerToGoOn(tell(state, why), null);
  }
  const smell = findPlace(game.known, risksOf(game.known), 'smell');
  const toSmell = smell === null ? null : smell.moves;
  return tell(
    state,
    line('labyrinth.nothingSafeLeft'),
    line('labyrinth.afterExploring', toSmell, game.known.arrows),
  );
}

export function goTo(scene: LabyrinthScene, place: PlaceName, agreed: boolean): Reply {
  const { state, game } = scene;
  const destination = findPlace(game.known, risksOf(game.known), place);
  if (destination === null)
    return tell(state, line('labyrinth.noWayTo', place, place in game.known.landmarks));
  if (destination.moves === 0) return tell(state, line('labyrinth.alreadyThere'));
  const cautions = [
    ...when(destination.pastThief, line('labyrinth.pastThief')),
    ...when(hearsBeholder(game.known), line('labyrinth.beholderCaveat')),
  ];
  if (!agreed && cautions.length > 0) return offerToGoOn(tell(state, ...cautions), place);
  const route = routeTo(destination);
  const walk = walkRoute(game, route, state.player.autoPickUp);
  const reply = narrateWalk({ ...scene, state: taught(state, 'landmark') }, walk);
  const isCutShort = walk.stop === 'beholder' && walk.labyrinth.known.position !== destination.to;
  return isCutShort ? offerToGoOn(reply, place) : reply;
}
