import { recorded } from '../state';
import type { State } from '../state';
import { isFromWrongClock, lastDayAfter, stillCounts } from './daily';
import type { WumpusScene } from './phase';

/** Today's scored try is used up by anything that tells of the deal: a turn, a hint or a replay. */
export function usingUpDaily(scene: WumpusScene): State {
  const { state, game } = scene;
  const { daily: day } = game;
  if (day === null || !game.scored || isFromWrongClock(scene, day)) return state;
  const begun = state.record.dailyBegun ?? -Infinity;
  if (isFromWrongClock(scene, begun))
    return recorded(state, { kind: 'daily-begun', day, setsBack: true });
  return day > begun ? recorded(state, { kind: 'daily-begun', day }) : state;
}

export function scoreTurn(scene: WumpusScene): State {
  const { state, game } = scene;
  if (!game.scored) return state;
  const { hinted, clean, par } = game;
  const { outcome, turns } = game.known;
  const begun = usingUpDaily(scene);
  if (outcome === null) return begun;
  const daily = game.daily !== null && stillCounts(scene, game.daily) ? game.daily : null;
  const forgiven = daily !== null && lastDayAfter(daily - 2, state.player) === daily;
  return recorded(begun, { kind: 'hunt', outcome, hinted, clean, turns, daily, par, forgiven });
}
