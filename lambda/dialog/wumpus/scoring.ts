import { recorded } from '../state';
import type { State } from '../state';
import { isInTime, lastDayAfter } from './daily';
import type { WumpusScene } from './phase';
import type { WumpusGame } from './state';

/** Today's scored try is used up by anything that tells of the deal: a turn, a hint or a replay. */
export function usingUpDaily(state: State, { daily }: WumpusGame): State {
  const isNew = daily !== null && daily > (state.record.dailyBegun ?? -Infinity);
  return isNew ? recorded(state, { kind: 'daily-begun', day: daily }) : state;
}

export function scoreTurn(scene: WumpusScene): State {
  const { state, game } = scene;
  if (!game.scored) return state;
  const { hinted, clean } = game;
  const { outcome, turns } = game.known;
  const begun = usingUpDaily(state, game);
  if (outcome === null) return begun;
  const daily = game.daily !== null && isInTime(scene, game.daily) ? game.daily : null;
  const forgiven = daily !== null && lastDayAfter(daily - 2, state.player) === daily;
  return recorded(begun, { kind: 'hunt', outcome, hinted, clean, turns, daily, forgiven });
}
