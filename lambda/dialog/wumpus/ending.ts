import { hindsightOf } from '../../games/wumpus/coach/hindsight';
import { dailyNumber } from '../../games/wumpus/daily';
import type { WumpusEvent } from '../../games/wumpus/state';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, tell, when } from '../reply';
import type { Reply } from '../reply';
import { offerTip } from '../tips';
import { isInTime } from './daily';
import { whereEverythingWas } from './describe';
import { withWumpus } from './phase';
import type { WumpusScene } from './phase';
import { hindsightLine } from './reasons';
import { milestone } from './record';
import type { WumpusGame } from './state';

/** The one line that a player can tell a friend, once their scored try at a daily is over. */
export function dailyResult({ daily, scored, known, clean, hinted, par }: WumpusGame): Line | null {
  const { outcome, turns } = known;
  if (daily === null || !scored || outcome === null) return null;
  const how = outcome !== 'won' ? outcome : clean ? 'clean' : 'lucky';
  return line('wumpus.dailyResult', { number: dailyNumber(daily), how, hinted, turns, par });
}

export function reveal(scene: WumpusScene): Reply {
  const { game } = scene;
  const state = withWumpus(scene.state, { ...game, revealed: true });
  // A daily has its result and its streak to tell already.
  const hasRoom = !game.revealed && game.daily === null;
  return prepend(whereEverythingWas(game), hasRoom ? offerTip({ ...scene, state }) : tell(state));
}

/** How the turn from `before` to `scene` ended the hunt, and what that did to the record. */
export function ending(
  before: WumpusScene,
  scene: WumpusScene,
  events: readonly WumpusEvent[],
): Reply {
  const { state, game, storeUnavailable } = scene;
  const result = dailyResult(game);
  const isLate = game.daily !== null && !isInTime(scene, game.daily);
  const news = [
    ...(result ? [result, ...when(isLate, line('wumpus.dailyTooLate'))] : []),
    ...when(!storeUnavailable, ...milestone(before.state.record, state.record)),
  ];
  const explain = !state.player.brief && before.state.record.cleanKills === 0;
  const reply =
    game.known.outcome === 'won'
      ? prepend(
          [...when(!result, line('wumpus.kill', game.clean, explain)), ...news],
          reveal(scene),
        )
      : prepend(
          [hindsightLine(hindsightOf(before.game.known, events)), line('lost'), ...news],
          // The other tips wait for the reveal, which a player who tries again never hears.
          result ? tell(state) : offerTip(scene, ['expedition']),
        );
  return result
    ? { ...reply, card: { title: line('wumpus.dailyCardTitle'), text: result } }
    : reply;
}
