import type { GameIntent } from './game-dialog';
import { dialogOf, inGame } from './games';
import type { Said } from './input';
import { line } from './lines';
import { isUnderWay } from './state';
import type { State } from './state';
import { answer, tell, yesOrNo } from './turn';
import type { Question, Scene, Turn } from './turn';

/** Resumes the game being played, or deals one. `welcome` adds a greeting. */
export function openGame(scene: Scene, welcome: boolean): Turn {
  return dialogOf(scene.state.playing).open(scene, welcome);
}

/** Where the player is, or nothing if the game is over. */
export function describeGame(scene: Scene): Turn {
  const { state } = scene;
  const turn = isUnderWay(state, state.playing)
    ? inGame(state, state.playing, ({ describe }, game) => describe({ ...scene, game }))
    : null;
  return turn ?? tell(state);
}

export function gameQuestion(state: State): Question {
  const asked = inGame(state, state.playing, ({ question }, game) => question(game, state));
  return asked ?? yesOrNo(line('askTryAgain'));
}

export function answerInGame(scene: Scene, said: Said<GameIntent>): Turn {
  const { state } = scene;
  const turn = inGame(state, state.playing, ({ answers }, game) =>
    answer(answers, { ...scene, game }, said),
  );
  return turn ?? openGame(scene, true);
}
