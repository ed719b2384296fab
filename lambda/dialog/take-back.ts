import { decline, describeGame } from './active-game';
import { inGame } from './games';
import { isSameJson } from './json';
import { hasLearned, taught } from './lessons';
import { line } from './lines';
import type { Line } from './lines';
import { prepend, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { recorded, withPlayer } from './state';
import type { GameName, Games, State } from './state';
import { withOldValues } from './undo';

const isLost = (state: State): boolean =>
  ![undefined, null, 'won', 'cleared'].includes(state[state.playing]?.known.outcome);

/** Null if there is nothing to take back, or the attributes have been edited so that it can't be. */
function stateBefore({ state, talk, asState }: Scene): State | null {
  const { undo } = talk;
  if (undo === null) return null;
  const restored = asState(withOldValues(state, undo));
  if (restored === null || undo.scoring === null) return restored;
  const { results, record } = undo.scoring;
  return recorded(restored, { kind: 'taken-back', results, from: state.record, to: record });
}

/** The game decides what the player keeps of the turn, and what it costs them. */
function settled<Name extends GameName>(before: State, after: Games, name: Name): Reply {
  const played = after[name];
  const restored =
    played && inGame(before, name, ({ handlers }, game) => handlers().takeBack(game, played));
  return restored
    ? tell({ ...before, [name]: restored.game }, ...(restored.lines ?? []))
    : tell(before);
}

function arriveAt(scene: Scene, restored: Reply, news: Line): Reply {
  const { state: now } = scene;
  // The count of turns tells a touch on the last picture from one on this.
  const state = withPlayer(restored.state, { turns: now.player.turns + 1 });
  const hasMoved =
    state.playing !== now.playing || !isSameJson(state[state.playing], now[now.playing]);
  const here = hasMoved ? describeGame({ ...scene, state }) : tell(state);
  return prepend([news, ...restored.lines], here);
}

/** Taking back a take-back puts everything exactly as it was, so that a misheard "undo" is free. */
export function putBack(scene: Scene): Reply {
  const before = stateBefore(scene);
  if (before === null) return tell(scene.state, line('help.nothingToTakeBack'));
  return arriveAt(scene, tell(before), line('help.putBack'));
}

export function takeBack(scene: Scene): Reply {
  const { state, talk } = scene;
  if (talk.offer !== null && !isSameJson(talk.offer, talk.undo?.offer)) {
    return decline(scene, talk.offer);
  }
  const before = stateBefore(scene);
  if (before === null) return tell(state, line('help.nothingToTakeBack'));
  if (talk.undo?.isTakeBack) {
    const bringsBackADeath = isLost(before) && before.playing === state.playing;
    return bringsBackADeath ? { ...tell(state), offer: { kind: 'lose-again' } } : putBack(scene);
  }
  const restored = settled(before, state, state.playing);
  return { ...arriveAt(scene, restored, line('help.takenBack')), tookBack: true };
}

/** The player's first death says how to take it back. */
export function withLessonAtDeath({ state }: Scene, reply: Reply): Reply {
  const hasDied = isLost(reply.state) && state[reply.state.playing]?.known.outcome === null;
  if (!hasDied || hasLearned(state, 'take-back')) return reply;
  const lines = [...reply.lines, line('help.howToTakeBack')];
  return { ...reply, state: taught(reply.state, 'take-back'), lines };
}

/** Straight after a death, the hint that would have come before it. */
export function tellWhy(scene: Scene): Reply {
  const { state } = scene;
  const before = isLost(state) ? stateBefore(scene) : null;
  const advice =
    before &&
    inGame(before, state.playing, ({ handlers }, game) =>
      game.known.outcome === null ? handlers().adviceAt(game) : null,
    );
  return advice
    ? tell(state, line('help.adviceWas'), ...advice)
    : tell(state, line('help.cannotTell', !isLost(state)));
}
