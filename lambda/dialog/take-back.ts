import { decline, describeGame } from './active-game';
import { inGame } from './games';
import { switchBack } from './hunters';
import type { Said } from './input';
import { rowOf } from './intents';
import { isSameJson } from './json';
import { hasLearned, taught } from './lessons';
import { line } from './lines';
import type { Line } from './lines';
import { prepend, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { hasDied, isLost, recorded, withPlayer } from './state';
import type { GameName, Games, State, Undo } from './state';
import { withOldValues } from './undo';

/** Null if there is nothing to take back, or the attributes have been edited so that it can't be. */
export function stateBefore(
  { state, talk, asState }: Scene,
  undo: Undo['death'] = talk.undo,
): State | null {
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

function goBack(scene: Scene, step: Undo['death']): Reply {
  const [{ state }, before] = [scene, stateBefore(scene, step)];
  if (step === null || before === null) return tell(state, line('help.nothingToTakeBack'));
  const restored = settled(before, state, state.playing);
  return { ...arriveAt(scene, restored, line('help.takenBack')), tookBack: step };
}

export const takeBackDeath = (scene: Scene): Reply => goBack(scene, scene.talk.undo?.death ?? null);

export function takeBack(scene: Scene): Reply {
  const { state, talk } = scene;
  if (talk.offer !== null && !isSameJson(talk.offer, talk.undo?.offer)) {
    return decline(scene, talk.offer);
  }
  const before = stateBefore(scene);
  if (before !== null && before.hunter !== state.hunter) return switchBack(scene, before);
  if (before !== null && talk.undo?.kind === 'take-back') {
    const bringsBackADeath = hasDied(state, before) && before.playing === state.playing;
    return bringsBackADeath ? { ...tell(state), offer: { kind: 'lose-again' } } : putBack(scene);
  }
  const reply = goBack(scene, talk.undo);
  return before && talk.undo?.death ? { ...reply, offer: { kind: 'take-back-death' } } : reply;
}

/** How to take a death back is said at the player's first, and to one who seems to protest at any. */
export function withLessonAtDeath({ state, talk }: Scene, { intent }: Said, reply: Reply): Reply {
  const isFirst = hasDied(state, reply.state) && !hasLearned(state, 'take-back');
  const isProtest =
    talk.undo?.kind === 'death' &&
    talk.slips === 0 &&
    isLost(reply.state) &&
    !(reply.offer ?? reply.ending) &&
    (reply.slipped === true || intent === 'RemarkIntent' || rowOf(intent).cost === 'turn');
  if (!isFirst && !isProtest) return reply;
  const lines = [...reply.lines, line('help.howToTakeBack')];
  return { ...reply, state: taught(reply.state, 'take-back'), lines };
}
