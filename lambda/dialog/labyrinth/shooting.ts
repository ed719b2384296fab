import { here } from '../../games/labyrinth/chart';
import type { Direction } from '../../games/labyrinth/grid';
import { LONGEST_SHOT } from '../../games/labyrinth/state';
import type { Known, Shot } from '../../games/labyrinth/state';
import { soleNumber, UNCLEAR } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { asReadBack, inPassing, prepend, sayAgain, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { State } from '../state';
import { act } from './commands';
import type { HeardDirection } from './commands';
import { exitsLine } from './describe';
import { withLabyrinth } from './phase';
import type { LabyrinthScene } from './phase';
import type { LabyrinthAim } from './state';

export interface Target {
  readonly direction: Direction;
  readonly distance: number;
}

function aimed({ state, game }: LabyrinthScene, aim: LabyrinthAim | null): State {
  return aim === game.aim ? state : withLabyrinth(state, { ...game, aim });
}

export function lowerBow(scene: LabyrinthScene): Reply {
  return tell(aimed(scene, null), line('bowLowered'), exitsLine(scene));
}

export function fire(scene: LabyrinthScene, { direction, distance }: Target): Reply {
  return act(scene, { kind: 'shoot', direction, distance });
}

function offerShot(
  scene: LabyrinthScene,
  { direction, distance }: Target,
  ...lines: Line[]
): Reply {
  const offer = { game: 'labyrinth', kind: 'dungeon-shot', direction, distance } as const;
  return { ...tell(aimed(scene, null), ...lines), offer };
}

/**
 * Adds what was heard to the aim. Once that has an exit and a distance in range it fires, unless
 * the words left some doubt that a shot was meant, or a number had to be mended.
 */
export function aim(
  scene: LabyrinthScene,
  heardDirection: HeardDirection,
  heard: Heard,
  isInDoubt = false,
): Reply {
  const { state, game } = scene;
  if (game.known.combat !== null) return slip(state, line('labyrinth.beholderBlocks'));
  if (game.known.arrows === 0) return slip(state, line('labyrinth.noArrows'));
  const { exits } = here(game.known);
  const troubles: Line[] = [];

  let direction = game.aim?.direction ?? null;
  if (heardDirection !== null) {
    direction = exits.find((exit) => exit === heardDirection) ?? null;
    if (heardDirection === UNCLEAR) troubles.push(line('labyrinth.missedDirection'));
    else if (direction === null) troubles.push(line('labyrinth.wall', heardDirection));
  }

  let distance = game.aim?.distance ?? null;
  if (heard.length > 0) {
    distance = distanceIn(heard);
    const isNumber = soleNumber(heard) !== null;
    if (distance === null) troubles.push(line(isNumber ? 'labyrinth.badDistance' : 'missedNumber'));
  }

  // After a wall, a direction may be meant as a step, so it mustn't be all that a shot lacks.
  if (heardDirection !== null && direction === null) distance = null;

  if (direction !== null && distance !== null) {
    const target = { direction, distance };
    if (isInDoubt) return offerShot(scene, target);
    return scene.repaired ? asReadBack(offerShot(scene, target)) : fire(scene, target);
  }
  const lines = [...troubles, ...when(direction === null, line('labyrinth.aimExits', exits))];
  return (troubles.length > 0 ? slip : tell)(aimed(scene, { direction, distance }), ...lines);
}

export function distanceIn(heard: Heard): number | null {
  const value = soleNumber(heard);
  const isInRange =
    value !== null && Number.isInteger(value) && value >= 1 && value <= LONGEST_SHOT;
  return isInRange ? value : null;
}

const shotFromHere = ({ lastShot, position }: Known): Shot | null =>
  lastShot?.from === position ? lastShot : null;

/** "One more", "finish it off": the last shot from this place, or another blow. */
export function strikeAgain(scene: LabyrinthScene): Reply {
  const { game } = scene;
  if (game.known.combat !== null) return act(scene, { kind: 'fight' });
  const shot = shotFromHere(game.known);
  if (shot === null) return prepend([line('labyrinth.noShotToRepeat')], aim(scene, null, []));
  const isNeedless = shot.result === 'killed' && game.known.arrows > 0;
  return isNeedless ? offerShot(scene, shot, line('labyrinth.alreadyDead')) : fire(scene, shot);
}

/** A bare "again" strikes only straight after a blow or a wound. Otherwise it may mean "repeat". */
export function onAgain(scene: LabyrinthScene): Reply {
  const { state, game, talk } = scene;
  const { combat, arrows } = game.known;
  const { struck } = talk;
  if (combat !== null) {
    return struck ? strikeAgain(scene) : inPassing(state, line('labyrinth.repeatOrStrike'));
  }
  const shot = shotFromHere(game.known);
  if (shot === null || arrows === 0 || game.aim !== null || talk.offer !== null) {
    return sayAgain(scene);
  }
  if (struck && shot.result === 'injured') return fire(scene, shot);
  if (!struck && shot.result !== 'injured') return sayAgain(scene);
  return { ...offerShot(scene, shot, line('labyrinth.repeatOrStrike')), passing: true };
}
