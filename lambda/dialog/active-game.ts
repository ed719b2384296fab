import { line } from '../languages/catalogue';
import { DUNGEON_ANSWERS } from './labyrinth/answers';
import { describeDungeon, openDungeon } from './labyrinth/new-game';
import { dungeonQuestion } from './labyrinth/phase';
import { HUNT_ANSWERS } from './wumpus/answers';
import { describeHunt, openHunt } from './wumpus/new-game';
import { huntQuestion } from './wumpus/phase';
import type { Said } from './input';
import type { GameIntent } from './common';
import type { State } from './state';
import { answer, tell, yesOrNo } from './turn';
import type { Question, Scene, Turn } from './turn';

/** Resumes the game being played, or deals one. `welcome` adds a greeting. */
export function openGame(scene: Scene, welcome: boolean): Turn {
  return scene.state.playing === 'wumpus' ? openHunt(scene, welcome) : openDungeon(scene, welcome);
}

/** Where the player is, or nothing if the game is over. */
export function describeGame(scene: Scene): Turn {
  const { playing, wumpus, labyrinth } = scene.state;
  if (playing === 'wumpus' && wumpus?.known.outcome === null) return describeHunt(scene, wumpus);
  if (playing === 'labyrinth' && labyrinth?.known.outcome === null) {
    return describeDungeon(scene, labyrinth);
  }
  return tell(scene.state);
}

export function gameQuestion({ playing, wumpus, labyrinth }: State): Question {
  if (playing === 'wumpus' && wumpus) return huntQuestion(wumpus);
  if (playing === 'labyrinth' && labyrinth) return dungeonQuestion(labyrinth);
  return yesOrNo(line('askTryAgain'));
}

export function answerInGame(scene: Scene, said: Said<GameIntent>): Turn {
  const { playing, wumpus, labyrinth } = scene.state;
  if (playing === 'wumpus' && wumpus) return answer(HUNT_ANSWERS, { ...scene, game: wumpus }, said);
  if (playing === 'labyrinth' && labyrinth) {
    return answer(DUNGEON_ANSWERS, { ...scene, game: labyrinth }, said);
  }
  return openGame(scene, true);
}
