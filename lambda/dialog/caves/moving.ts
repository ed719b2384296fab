import { isCave } from '../../games/caves';
import { soleNumber } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { inPassing, slip, tell } from '../reply';
import type { Reply } from '../reply';
import { offerWalk, readBackWalk, walkWarily } from './deadly';
import { readCave } from './hearing';
import { offerShot } from './known-shots';
import { exitsHere, exitsLine } from './scene';
import type { CaveScene } from './scene';

function refuse(scene: CaveScene, ...why: Line[]): Reply {
  return slip(scene.state, ...why, exitsLine(scene));
}

function whyNoNumber(heard: Heard): Line[] {
  if (heard.length === 0) return [];
  return [line(heard.length > 1 ? 'caves.oneCaveAtATime' : 'missedNumber')];
}

export function move(scene: CaveScene, heard: Heard): Reply {
  const { table } = scene;
  const value = soleNumber(heard);
  if (value === null) {
    return { ...refuse(scene, ...whyNoNumber(heard)), rephrased: line('caves.askWhichCave') };
  }
  const cave = readCave(value, scene);
  if (cave === null) return refuse(scene, line('caves.noSuchCave', table.length));
  if (exitsHere(scene).includes(cave)) return walkWarily(scene, [cave]);
  const route = scene.safeRoute(cave);
  // A click on a cave that has been stood in needs no reading back.
  if (route !== null && scene.mishearings === null && scene.visited.includes(cave))
    return walkWarily(scene, route);
  if (route !== null)
    return readBackWalk(scene, route, line('caves.route', route.slice(0, -1), cave));
  if (!isCave(table, value)) return refuse(scene, line('caves.noSuchCave', table.length));
  return refuse(scene, line(cave === scene.cave ? 'caves.alreadyHere' : 'caves.noTunnel', cave));
}

/** At a read-back, "to fourteen" may be a correction of the shot, so a risky step is asked about. */
export function moveInsteadOfShooting(aiming: CaveScene, heard: Heard): Reply {
  const scene = aiming.aimed(null);
  const cave = readCave(soleNumber(heard) ?? 0, scene);
  if (cave === null || !exitsHere(scene).includes(cave) || scene.isSafe(cave)) {
    return move(scene, heard);
  }
  return offerWalk(scene, [cave], line('caves.walkNotShoot', cave));
}

export function goBack(scene: CaveScene): Reply {
  const { previous } = scene;
  if (previous === null) return refuse(scene, line('caves.nowhereBack'));
  if (!exitsHere(scene).includes(previous)) return refuse(scene, line('caves.noWayBack', previous));
  return walkWarily(scene, [previous]);
}

/** "Probably in 14" may be a thought, a step or a shot, so it only ever gets a question. */
export function askAboutGuess(scene: CaveScene, heard: Heard, namesHim: boolean): Reply {
  const { state, warnings } = scene;
  const cave = readCave(soleNumber(heard) ?? 0, scene);
  if (cave === null) return inPassing(state, line('allRight'));
  const isExit = exitsHere(scene).includes(cave);
  const mayBeHim = isExit
    ? warnings.includes('smell') && !scene.visited.includes(cave)
    : scene.suspects().includes(cave);
  const offered = namesHim || mayBeHim ? offerShot(scene, [cave]) : null;
  if (offered) return offered;
  if (!isExit) return inPassing(state, line('remarkOnCave', cave));
  return warnings.length > 0
    ? tell(state, line('caves.moveOrAsk', cave))
    : offerWalk(scene, [cave]);
}
