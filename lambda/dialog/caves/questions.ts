import { LONGEST_PATH } from '../../games/caves';
import { line } from '../lines';
import type { Line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { cavePhaseOf } from './aim';
import { exitsHere, exitsLine } from './scene';
import type { CavePosition } from './scene';

/** `help` is the game's own help, for when the bow is down. */
export function caveQuestion(position: CavePosition, help: readonly Line[]): Question {
  const phase = cavePhaseOf(position.aim);
  const tunnels = exitsLine(position);
  switch (phase.name) {
    case 'exploring':
      return {
        ask: line('caves.askWhereTo'),
        reminder: [tunnels, line('caves.moveOrShootOptions')],
        example: line('caves.exampleMove', exitsHere(position)[0] ?? position.cave),
        help,
      };
    case 'counting':
      return {
        ask: line('caves.askHowMany', LONGEST_PATH),
        reminder: [tunnels, line('exampleCount')],
        example: line('exampleCount'),
        help: [line('caves.helpCounting')],
      };
    case 'aiming':
      return {
        ask:
          phase.count === 1
            ? line('caves.askTarget')
            : line('caves.askPathCave', phase.path.length),
        reminder: [
          phase.path.length === 0 ? tunnels : line('caves.pathSoFar', phase.path),
          line('caves.exampleTarget', phase.path.length > 0),
        ],
        example: line('caves.exampleTarget', phase.path.length > 0),
        help: [line('caves.helpAiming')],
      };
    case 'confirming':
      return yesOrNo(line('caves.askShoot', phase.path), line('caves.helpConfirming'));
  }
}
