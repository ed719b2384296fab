import type { State } from '../state';
import { recorded } from '../turn';
import type { HuntGame } from './state';

/** Today's scored try is used up by anything that tells of the deal: a turn, a hint or a replay. */
export function usingUpDaily(state: State, { daily }: HuntGame): State {
  const isNew = daily !== null && daily > (state.record.dailyBegun ?? -Infinity);
  return isNew ? recorded(state, { kind: 'daily-begun', day: daily }) : state;
}

export function scoreTurn(state: State, game: HuntGame): State {
  if (!game.scored) return state;
  const { hinted, daily } = game;
  const { outcome, turns } = game.known;
  const begun = usingUpDaily(state, game);
  return outcome === null
    ? begun
    : recorded(begun, { kind: 'hunt', outcome, hinted, turns, daily });
}
