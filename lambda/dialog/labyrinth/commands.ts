import { here, wayBack } from '../../games/labyrinth/chart';
import { unexploredExits } from '../../games/labyrinth/coach/notebook';
import type { Direction } from '../../games/labyrinth/grid';
import { step } from '../../games/labyrinth/rules';
import { LONGEST_SHOT } from '../../games/labyrinth/state';
import type { Command, LabyrinthEvent, Refusal } from '../../games/labyrinth/state';
import { soleNumber, UNCLEAR } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import type { State } from '../state';
import { slip, tell, when } from '../turn';
import type { Turn } from '../turn';
import { narrate } from './narrate';
import { withDungeon } from './phase';
import type { DungeonScene } from './phase';
import type { DungeonAim } from './state';

export type HeardDirection = Direction | typeof UNCLEAR | null;

const exitsLine = ({ game }: DungeonScene): Line => line('dungeonExits', here(game.known).exits);

function explain(scene: DungeonScene, refusal: Refusal, command: Command): Line[] {
  switch (refusal) {
    case 'game-over':
      return [line('gameIsOver')];
    case 'in-combat':
      return [line('beholderBlocks')];
    case 'not-in-combat':
      return [line('nothingToFight')];
    case 'no-exit':
      return 'direction' in command ? [line('wall', command.direction), exitsLine(scene)] : [];
    case 'no-arrows':
      return [line('noArrows')];
    case 'bad-distance':
      return [line('badDistance')];
    case 'nothing-here':
      return [line('nothingToPickUp')];
  }
}

export function act(scene: DungeonScene, command: Command): Turn {
  const result = step(scene.game, command);
  if ('refusal' in result) return slip(scene.state, ...explain(scene, result.refusal, command));
  return narrate(scene, result);
}

/** Walks until the route ends, anything happens, or the Beholder is heard. */
export function walkRoute(scene: DungeonScene, route: readonly Direction[]): Turn {
  let labyrinth = { known: scene.game.known, secret: scene.game.secret };
  const events: LabyrinthEvent[] = [];
  for (const direction of route) {
    const result = step(labyrinth, { kind: 'move', direction });
    if ('refusal' in result) break;
    ({ labyrinth } = result);
    events.push(...result.events);
    const eventful = result.events.some(({ kind }) => kind !== 'moved' && kind !== 'found-carcass');
    if (eventful || labyrinth.known.warnings.includes('beholder')) break;
  }
  return narrate(scene, { labyrinth, events });
}

export function travel(
  scene: DungeonScene,
  kind: 'move' | 'follow' | 'flee',
  direction: HeardDirection,
): Turn {
  if (direction !== null && direction !== UNCLEAR) return act(scene, { kind, direction });
  const why = when(direction === UNCLEAR, line('missedDirection'));
  const turn = slip(scene.state, ...why, exitsLine(scene));
  return kind === 'flee' ? { ...turn, rephrased: line('askFleeWhichWay') } : turn;
}

export function goBack(scene: DungeonScene, kind: 'move' | 'flee'): Turn {
  const back = wayBack(scene.game.known);
  if (back === null) return slip(scene.state, line('notMovedYet'), exitsLine(scene));
  return travel(scene, kind, back);
}

/** With no direction named, it goes on only where there is one way to mean. */
export function follow(scene: DungeonScene, direction: HeardDirection): Turn {
  if (direction !== null) return travel(scene, 'follow', direction);
  const { known } = scene.game;
  const { exits } = here(known);
  const onward = exits.filter((exit) => exit !== wayBack(known));
  const unwarned = known.warnings.length === 0 ? unexploredExits(known) : [];
  const [only] = [exits, onward, unwarned].find((ways) => ways.length === 1) ?? [];
  if (only !== undefined) return travel(scene, 'follow', only);
  return slip(scene.state, exitsLine(scene), line('whichTunnel', onward[0] ?? 'north'));
}

function aimed({ state, game }: DungeonScene, aim: DungeonAim | null): State {
  return withDungeon(state, { ...game, aim });
}

export function lowerBow(scene: DungeonScene): Turn {
  return tell(aimed(scene, null), line('bowLowered'), exitsLine(scene));
}

/** Adds what was heard to the aim, and fires once it has an exit and a distance in range. */
export function aim(scene: DungeonScene, heardDirection: HeardDirection, heard: Heard): Turn {
  const { state, game } = scene;
  if (game.known.combat !== null) return slip(state, line('beholderBlocks'));
  if (game.known.arrows === 0) return slip(state, line('noArrows'));
  const { exits } = here(game.known);
  const troubles: Line[] = [];

  let direction = game.aim?.direction ?? null;
  if (heardDirection !== null) {
    direction = exits.find((exit) => exit === heardDirection) ?? null;
    if (heardDirection === UNCLEAR) troubles.push(line('missedDirection'));
    else if (direction === null) troubles.push(line('wall', heardDirection));
  }

  let distance = game.aim?.distance ?? null;
  if (heard.length > 0) {
    const value = soleNumber(heard);
    const inRange =
      value !== null && Number.isInteger(value) && value >= 1 && value <= LONGEST_SHOT;
    distance = inRange ? value : null;
    if (!inRange) troubles.push(line(value === null ? 'missedNumber' : 'badDistance'));
  }

  // After a wall, a direction may be meant as a step, so it mustn't be all that a shot lacks.
  if (heardDirection !== null && direction === null) distance = null;

  if (direction !== null && distance !== null) {
    return act(scene, { kind: 'shoot', direction, distance });
  }
  const lines = [...troubles, ...when(direction === null, line('aimExits', exits))];
  return (troubles.length > 0 ? slip : tell)(aimed(scene, { direction, distance }), ...lines);
}
