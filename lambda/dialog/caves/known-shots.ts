import { doublesBack, exitsOf, LONGEST_PATH } from '../../games/caves';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell } from '../reply';
import type { Reply } from '../reply';
import { exitsHere } from './scene';
import type { CaveScene } from './scene';

// Shots that the skill lines up itself. They use only tunnels that the player has been told of.

function knownExits({ table, visited }: CaveScene, cave: number): readonly number[] {
  const exits = exitsOf(table, cave);
  if (visited.includes(cave)) return exits;
  const isTwoWay = (from: number): boolean => exits.length === 0 || exits.includes(from);
  return visited.filter((from) => exitsOf(table, from).includes(cave) && isTwoWay(from));
}

function knownPath(scene: CaveScene, targets: readonly number[]): readonly number[] | null {
  const paths = exitsHere(scene).map((exit) => [exit]);
  for (const path of paths) {
    const isWhole = targets.every((cave) => path.includes(cave));
    if (isWhole && scene.pathRefusal(path, true) === null) return path;
    if (path.length === LONGEST_PATH) continue;
    for (const next of knownExits(scene, path.at(-1) ?? 0)) {
      if (next !== scene.cave && !doublesBack([...path, next])) paths.push([...path, next]);
    }
  }
  return null;
}

/** Aims through all of `targets`, to await "yes". Null if no known path goes through them. */
export function offerShot(
  scene: CaveScene,
  targets: readonly number[],
  ...lines: Line[]
): Reply | null {
  const path = knownPath(scene, targets);
  const aim = path && scene.lineUp(path);
  return aim && tell(scene.aimed(aim).state, ...lines);
}

/** Whether two caves were named as a pair: exits of one cave, with no tunnel between them. */
export function isPair(
  { table, visited, mishearings }: CaveScene,
  heard: Heard,
): heard is [number, number] {
  const [one, other] = heard;
  if (mishearings === null || heard.length !== 2 || one === other) return false;
  if (typeof one !== 'number' || typeof other !== 'number') return false;
  if ([one, other].some((cave) => visited.includes(cave))) return false;
  const areExitsOf = (cave: number): boolean =>
    [one, other].every((each) => exitsOf(table, cave).includes(each));
  return visited.some(areExitsOf) && !exitsOf(table, one).includes(other);
}

export function shootBoth(scene: CaveScene, caves = scene.suspects()): Reply {
  const [one, other] = caves;
  if (one === undefined || other === undefined || caves.length > 2) {
    return tell(scene.state, line('caves.whichTwo'));
  }
  return offerShot(scene, caves) ?? tell(scene.state, line('caves.noPathThroughBoth', one, other));
}
