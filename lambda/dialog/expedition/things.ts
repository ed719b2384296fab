import { noteOn } from '../../games/expedition/coach/recall';
import { routesFrom } from '../../games/expedition/coach/routes';
import type { Known } from '../../games/expedition/state';
import { offerWalk } from '../caves/deadly';
import type { Heard } from '../input';
import { line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import { caveHeard, inCaves } from './commands';
import { suspectsOf } from './open-clues';
import type { ExpeditionScene } from './phase';
import { cluesAboutThing } from './recall';

/** The thing's cave, if the free clues name no other. */
function soleSuspect(known: Known): number | undefined {
  const suspects = known.thingHeardIn.map((cave) => suspectsOf(known, noteOn(known, cave)));
  return known.thingShown ?? suspects.find((caves) => caves.length === 1)?.[0];
}

/** "The clock must be in five" is offered the walk, right or wrong. With no cave, it gets the clues. */
export function seekThing(scene: ExpeditionScene, heard: Heard): Reply {
  const { known, aim } = scene.game;
  const caves = inCaves(scene).aimed(null);
  const named = caveHeard(scene, heard);
  const route = routesFrom(known).get(named ?? soleSuspect(known) ?? 0);
  const lowered = when(aim !== null, line('bowLowered'));
  const clues = cluesAboutThing(known);
  return known.seeking && route?.length
    ? offerWalk(caves, route, ...lowered, ...when(named === null, ...clues))
    : tell(caves.state, ...lowered, ...clues);
}
