import { routesFrom } from '../../games/expedition/coach/routes';
import { offerWalk } from '../caves/deadly';
import { line } from '../lines';
import { prepend } from '../reply';
import type { Reply } from '../reply';
import { inCaves } from './commands';
import type { ExpeditionScene } from './phase';
import { tellNotes } from './recall';

/** Only a roost that has been shown is offered, since any other would be a hint. */
export function rideBats(scene: ExpeditionScene): Reply {
  const { known } = scene.game;
  const routes = routesFrom(known);
  const [route] = known.found.bats.map((roost) => routes.get(roost)).filter((way) => way?.length);
  return route
    ? offerWalk(inCaves(scene).aimed(null), route)
    : prepend([line('expedition.howToRide')], tellNotes(scene, { sought: 'bats' }));
}
