import type { Slots } from '../input';
import { line } from '../lines';
import { slip, tell } from '../reply';
import type { Reply } from '../reply';
import { NO_PATH } from './aim';
import { nameCaves } from './aiming';
import { readBackWalk } from './deadly';
import { exitsLine } from './scene';
import type { CaveScene } from './scene';

type Position = Slots<'PickOneIntent'>['position'];

function exitsMeant(scene: CaveScene, position: Position): readonly number[] {
  const exits = scene.spokenExits;
  switch (position) {
    case 'first':
      return exits.slice(0, 1);
    case 'second':
      return exits.slice(1, 2);
    case 'third':
      return exits.slice(2, 3);
    case 'middle':
      return exits.length === 3 ? exits.slice(1, 2) : [];
    case 'last':
      return exits.slice(-1);
    case 'untried':
      return exits.filter((exit) => !scene.visited.includes(exit));
    default:
      return [];
  }
}

/** "The first one" is an exit in the order spoken. It is named, and nothing happens until "yes". */
export function pickExit(scene: CaveScene, position: Position): Reply {
  const { state, aim } = scene;
  if (aim && aim.path.length > 0) return slip(state, line('caves.pathSoFar', aim.path));
  const meant = exitsMeant(scene, position);
  const [cave] = meant;
  if (cave === undefined || meant.length > 1) {
    if (position !== 'untried') return slip(state, exitsLine(scene));
    return tell(state, line('caves.untriedExits', meant));
  }
  if (aim) return nameCaves(scene, aim.count === null ? NO_PATH : aim, [cave]);
  return readBackWalk(scene, [cave]);
}
