import type { Warning } from '../../games/caves';
import { hasLearned, isSeasoned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { State } from '../state';
import { cavePhaseOf } from './aim';
import { cautions } from './cautions';
import { exitsLine } from './scene';
import type { CavePosition } from './scene';

/** The cave, its warnings and its exits. `opener` takes the place of "You're in cave 3". */
export function describeCave(
  state: State,
  position: CavePosition,
  warnings: readonly Warning[],
  opener: readonly Line[] = [line('caves.inCave', position.cave, false)],
): Reply {
  return tell(
    taught(state, ...warnings),
    ...opener,
    ...warnings.map((warning) => line('caves.warning', warning, !hasLearned(state, warning))),
    exitsLine(position, isSeasoned(state)),
  );
}

/** What the player had aimed so far, if anything. */
export function describeAim(position: CavePosition): Line[] {
  const phase = cavePhaseOf(position.aim);
  switch (phase.name) {
    case 'exploring':
      return [];
    case 'counting':
      return [line('stillAiming')];
    case 'aiming':
      return [
        line('stillAiming'),
        ...when(phase.path.length > 0, line('caves.pathSoFar', phase.path)),
      ];
    case 'confirming':
      return cautions(position, phase.path);
  }
}
