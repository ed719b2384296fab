import { exitsOf } from '../../games/caves';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import { exitsHere } from './scene';
import type { CavePosition } from './scene';

function strayingLater(position: CavePosition, path: readonly number[]): Line[] {
  const { table, cave, visited } = position;
  const froms = [cave, ...path];
  const at = path.findIndex((to, leg) => {
    const from = froms[leg] ?? cave;
    return visited.includes(from) && !exitsOf(table, from).includes(to);
  });
  return when(at > 0, line('caves.willStrayLater', froms[at] ?? cave, path[at] ?? cave));
}

/** Only what the player knows: a cave that they haven't stood in may or may not lead on. */
export function cautions(position: CavePosition, path: readonly number[]): Line[] {
  const [first = position.cave] = path;
  if (first === position.cave) return [line('caves.aimedAtSelf', first)];
  return [
    ...when(!exitsHere(position).includes(first), line('caves.willStray', first)),
    ...strayingLater(position, path),
    ...when(path.includes(position.cave), line('caves.comesHome')),
  ];
}
