import { enterGame, openGame } from './active-game';
import { isEntry } from './game-dialog';
import { dialogOf } from './games';
import type { Input, Said } from './input';
import { rowOf } from './intents';
import { taught } from './lessons';
import { line } from './lines';
import { welcome } from './opening';
import { leave, prepend } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { withoutFinished } from './state';

export function isFarewell(input: Input): boolean {
  return input.kind === 'speech' && rowOf(input.said.intent).firstTurn === 'leaves';
}

function explainsTheGame(said: Said): boolean {
  if (said.intent === 'RulesIntent') return said.slots.topic === null;
  return said.intent === 'AMAZON.HelpIntent';
}

/** The first turn of a session. `play` answers an intent as it would be answered mid-game. */
export function firstTurn(
  arrived: Scene,
  said: Said | null,
  play: (scene: Scene, said: Said) => Reply,
): Reply {
  const scene = { ...arrived, state: withoutFinished(arrived.state) };
  const saved = scene.state[scene.state.playing];
  if (said === null) return welcome(scene, arrived.state);
  const kind = rowOf(said.intent).firstTurn;
  const { playing } = arrived.state;
  const hasEnded = scene.state[playing] === null && arrived.state[playing] !== null;
  if (hasEnded && ['replays', 'reveals', 'resumes'].includes(kind)) return play(arrived, said);
  switch (kind) {
    case 'opens':
    case 'resumes':
      return openGame(scene, true);
    case 'leaves':
      return leave(arrived);
    case 'stands-alone':
      // Opening a game needs none of the other answers, and starts faster without them.
      return isEntry(said) ? enterGame(scene, said) : play(scene, said);
    case 'looks':
      return openGame(scene, false);
    case 'starts-over':
    case 'replays':
      return saved ? play(scene, said) : openGame(scene, false);
    case 'acts':
      if (saved?.aim === null) return play(scene, said);
      return prepend([line('hearFirst')], openGame(scene, false));
    case 'reveals':
    case 'answers-first':
    case 'answers-after': {
      // The rules and the help say how to play, so the opening needn't say it again.
      const { lesson } = dialogOf(scene.state.playing);
      const state = lesson && explainsTheGame(said) ? taught(scene.state, lesson) : scene.state;
      const opening = openGame({ ...scene, state }, false);
      const answer = play({ ...scene, state: opening.state }, said);
      return kind === 'answers-after'
        ? prepend(opening.lines, answer)
        : { ...answer, lines: [...answer.lines, ...opening.lines] };
    }
  }
}
