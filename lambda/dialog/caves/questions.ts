import { LONGEST_PATH } from '../../games/caves';
import { line } from '../lines';
import type { Line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { cavePhaseOf } from './aim';
import { exitsHere, exitsLine } from './scene';
import type { CavePosition } from './scene';

/** `help` is the game's own help, for when the bow is down. */
export function caveQuestion(position: CavePosition, help: Line): Question {
  const phase = cavePhaseOf(position.aim);
  const tunnels = exitsLine(position);
  switch (phase.name) {
    case 'exploring':
      return {
        ask: line('askWhereTo'),
        reminder: [tunnels, line('moveOrShootOptions')],
        example: line('exampleMove', exitsHere(position)[0] ?? position.cave),
        help,
      };
    case 'counting':
      return {
        ask: line('askHowMany', LONGEST_PATH),
        reminder: [tunnels, line('exampleCount')],
        example: line('exampleCount'),
        help: line('helpCounting'),
      };
    case 'aiming':
      return {
        ask: phase.count === 1 ? line('askTarget') : line('askPathCave', phase.path.length),
        reminder: [
          phase.path.length === 0 ? tunnels : line('pathSoFar', phase.path),
          line('exampleTarget', phase.path.length > 0),
        ],
        example: line('exampleTarget', phase.path.length > 0),
        help: line('helpAiming'),
      };
    case 'confirming':
      return yesOrNo(line('askShoot', phase.path), line('helpConfirming'));
  }
}
