import { cavesOf, exitsOf } from '../../games/caves';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import { exitsHere } from './scene';
import type { CavePosition } from './scene';

const TUNNELS_A_CAVE = 3;

/** Where tunnels run both ways, either end tells of one, and three that lead in are all there are. */
function isKnownToLackTunnel({ table, visited }: CavePosition, from: number, to: number): boolean {
  const leads = (one: number, other: number): boolean => exitsOf(table, one).includes(other);
  if (leads(from, to)) return false;
  const isTwoWay = cavesOf(table).every((one) =>
    exitsOf(table, one).every((end) => leads(end, one)),
  );
  const waysIn = visited.filter((cave) => leads(cave, from)).length;
  const isKnownFromOutside = visited.includes(to) || waysIn === TUNNELS_A_CAVE;
  return visited.includes(from) || (isTwoWay && isKnownFromOutside);
}

function strayingLater(position: CavePosition, path: readonly number[]): Line[] {
  const { cave } = position;
  const froms = [cave, ...path];
  const at = path.findIndex((to, leg) => isKnownToLackTunnel(position, froms[leg] ?? cave, to));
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
