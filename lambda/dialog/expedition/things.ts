import { routesFrom } from '../../games/expedition/coach/routes';
import { offerWalk } from '../caves/deadly';
import type { Heard } from '../input';
import { tell } from '../reply';
import type { Reply } from '../reply';
import { caveHeard, inCaves } from './commands';
import type { ExpeditionScene } from './phase';
import { cluesAboutThing } from './recall';

/** "The clock must be in five" is offered the walk, right or wrong. With no cave, it gets the clues. */
export function seekThing(scene: ExpeditionScene, heard: Heard): Reply {
  const { known } = scene.game;
  const cave = caveHeard(scene, heard) ?? known.thingShown;
  const route = known.seeking ? routesFrom(known).get(cave ?? 0) : undefined;
  return route?.length
    ? offerWalk(inCaves(scene).aimed(null), route)
    : tell(scene.state, ...cluesAboutThing(known));
}
