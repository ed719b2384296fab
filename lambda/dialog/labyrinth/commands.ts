import type { Direction } from '../../games/labyrinth/grid';
import { step } from '../../games/labyrinth/rules';
import type { Command, Refusal } from '../../games/labyrinth/state';
import { thenPickUp } from '../../games/labyrinth/walks';
import type { UNCLEAR } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip } from '../reply';
import type { Reply } from '../reply';
import { exitsLine } from './describe';
import { narrate } from './narrate';
import type { LabyrinthScene } from './phase';

export type HeardDirection = Direction | typeof UNCLEAR | null;

function explain(scene: LabyrinthScene, refusal: Refusal, command: Command): Line[] {
  switch (refusal) {
    case 'game-over':
      return [line('gameIsOver')];
    case 'in-combat':
      return [line('labyrinth.beholderBlocks')];
    case 'not-in-combat':
      return [line('labyrinth.nothingToFight')];
    case 'no-exit':
      return 'direction' in command
        ? [line('labyrinth.wall', command.direction), exitsLine(scene)]
        : [];
    case 'no-arrows':
      return [line('labyrinth.noArrows')];
    case 'bad-distance':
      return [line('labyrinth.badDistance')];
    case 'nothing-here':
      return [line('labyrinth.nothingToPickUp')];
  }
}

/** Plays one command. Following a tunnel is many moves, and is told as a walk instead. */
export function act(scene: LabyrinthScene, command: Exclude<Command, { kind: 'follow' }>): Reply {
  const result = step(scene.game, command);
  if ('refusal' in result) return slip(scene.state, ...explain(scene, result.refusal, command));
  const picksUp = scene.state.player.autoPickUp && !['shoot', 'pick-up'].includes(command.kind);
  return narrate(scene, picksUp ? thenPickUp(result) : result);
}
