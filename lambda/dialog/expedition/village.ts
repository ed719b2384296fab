import { thingAt, VILLAGE_THINGS } from '../../games/expedition/things';
import { line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { spoonsLine } from './record';
import { stillMissing } from './scores';

export function tellVillage({ state, storeUnavailable }: Scene): Reply {
  if (storeUnavailable) return tell(state, line('recordOutOfReach'));
  const scores = state.record.expedition;
  const missing = stillMissing(scores);
  const [nearest] = missing;
  const known = state.expedition?.known;
  return tell(
    state,
    line('expedition.village', scores.home, missing),
    ...(nearest && scores.home.length > 0
      ? [line('expedition.nearestMissing', nearest, VILLAGE_THINGS.indexOf(nearest) + 1)]
      : []),
    ...(known
      ? when(
          known.rescued && known.outcome === null,
          line('expedition.thingInHand', thingAt(known.depth)),
        )
      : []),
    ...spoonsLine(scores),
  );
}
