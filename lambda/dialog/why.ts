import { inGame } from './games';
import { line } from './lines';
import { withDangersNoted } from './note-dangers';
import { tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { stateBefore } from './take-back';

/** Straight after a death, the hint that would have come before it. */
export function tellWhy(scene: Scene): Reply {
  const { state, talk } = scene;
  const before = talk.undo?.kind === 'death' ? stateBefore(scene) : null;
  const advice =
    before && inGame(before, state.playing, ({ handlers }, game) => handlers().adviceAt(game));
  return advice
    ? withDangersNoted(before, tell(state, line('help.adviceWas'), ...advice))
    : tell(state, line('help.cannotTell', state[state.playing]?.known.outcome === null));
}
