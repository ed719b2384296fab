import { line } from '../lines';
import type { Line } from '../lines';
import { DEADLY } from '../player';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { asReadBack, tell } from '../reply';
import type { Reply } from '../reply';
import { offerShot } from './known-shots';
import type { CaveScene } from './scene';

/** The question to ask before a walk to a cave that the player has been told is deadly, or null. */
function secondThought(
  scene: CaveScene,
  route: readonly number[],
  mayMeanShot = true,
): Reply | null {
  const cave = route.at(-1) ?? scene.cave;
  const danger = DEADLY.find((each) => scene.told(each).includes(cave));
  if (danger === undefined) return null;
  const warning = line('caves.toldDeadly', cave, danger);
  // Spoken, his cave's number was most likely meant as the shot.
  const isShot = mayMeanShot && danger === 'wumpus' && scene.mishearings !== null;
  const offer = { ...scene.walkOffer(route), deadly: true } as const;
  return (
    (isShot ? offerShot(scene, [cave], warning) : null) ?? { ...tell(scene.state, warning), offer }
  );
}

export function walkWarily(scene: CaveScene, route: readonly number[]): Reply {
  return secondThought(scene, route) ?? scene.walk(route);
}

/** Asks "Walk to cave 9?", after `lines`, of a player who has turned away from a shot. */
export function offerWalk(scene: CaveScene, route: readonly number[], ...lines: Line[]): Reply {
  return (
    secondThought(scene, route, false) ?? {
      ...tell(scene.state, ...lines),
      offer: scene.walkOffer(route),
    }
  );
}

/** The same question, where it only checks what was heard. */
export function readBackWalk(scene: CaveScene, route: readonly number[], ...lines: Line[]): Reply {
  return secondThought(scene, route) ?? asReadBack(offerWalk(scene, route, ...lines));
}

export function askWalk({ route, deadly }: { route: readonly number[]; deadly?: true }): Question {
  return yesOrNo(deadly ? line('caves.askWalkAnyway') : line('caves.askWalk', route));
}
