import { LAST_DEPTH } from '../../games/expedition/depths';
import { line } from '../lines';
import { tell } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { withPlayer } from '../state';

/** The level being played stays as it was dealt. */
export function shiftDifficulty({ state }: Scene, hard: boolean): Reply {
  const wasHard = state.player.hard;
  const reply = tell(withPlayer(state, { hard }), line('expedition.hardChosen', hard, wasHard));
  const known = state.expedition?.known;
  const isAtTheEnding = known?.depth === LAST_DEPTH && known.outcome === 'cleared';
  return hard && isAtTheEnding
    ? { ...reply, offer: { game: 'expedition', kind: 'set-out', depth: 1 } }
    : reply;
}
