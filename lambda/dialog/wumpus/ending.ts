import { hindsightOf } from '../../games/wumpus/coach/hindsight';
import type { WumpusEvent } from '../../games/wumpus/state';
import { line } from '../lines';
import { prepend, tell, when } from '../reply';
import type { Reply } from '../reply';
import { offerTip } from '../tips';
import { stillCounts } from './daily';
import { whereEverythingWas } from './describe';
import { withWumpus } from './phase';
import type { WumpusScene } from './phase';
import { hindsightLine } from './reasons';
import { milestone } from './record';
import { dailyScoreOf } from './scores';
import { resultCard, resultLine, standingsOn } from './standings';

export function reveal(scene: WumpusScene): Reply {
  const { game } = scene;
  const state = withWumpus(scene.state, { ...game, revealed: true });
  // A daily has had its result and its streak to tell already.
  const hasRoom = !game.revealed && game.daily === null;
  return prepend(whereEverythingWas(game), hasRoom ? offerTip({ ...scene, state }) : tell(state));
}

/** What the hunt did to the record and, for the scored try at a daily, how it compares. */
function news(before: WumpusScene, scene: WumpusScene): Reply {
  const { state, game, storeUnavailable } = scene;
  const { outcome, turns } = game.known;
  const changes = when(!storeUnavailable, ...milestone(before.state.record, state.record));
  if (game.daily === null || !game.scored || outcome === null) {
    const explain = !state.player.brief && before.state.record.cleanKills === 0;
    return tell(
      state,
      ...when(outcome === 'won', line('wumpus.kill', game.clean, explain)),
      ...changes,
    );
  }
  const score = dailyScoreOf(game.daily, { ...game, outcome, turns });
  const compared = stillCounts(scene, game.daily)
    ? standingsOn(scene, game.daily)
    : tell(state, line('wumpus.dailyTooLate'));
  const lines = [resultLine(score), ...compared.lines, ...changes];
  return { ...compared, lines, card: resultCard(score) };
}

/** How the turn from `before` to `scene` ended the hunt. A win leaves nothing to keep secret. */
export function ending(
  before: WumpusScene,
  scene: WumpusScene,
  events: readonly WumpusEvent[],
): Reply {
  const { state, game } = scene;
  const told = news(before, scene);
  if (game.known.outcome !== 'won')
    return prepend([hindsightLine(hindsightOf(before.game.known, events)), line('lost')], told);
  return {
    ...told,
    state: withWumpus(state, { ...game, revealed: true }),
    lines: [...told.lines, ...whereEverythingWas(game, true)],
  };
}
