import type { Lesson } from './player';
import { withPlayer } from './state';
import type { State } from './state';

export function hasLearned(state: State, lesson: Lesson): boolean {
  return state.player.lessons.includes(lesson);
}

export function taught(state: State, ...lessons: readonly Lesson[]): State {
  return withPlayer(state, { lessons: [...new Set([...state.player.lessons, ...lessons])] });
}

const BEGINNERS_TURNS = 5;

export function isSeasoned(state: State): boolean {
  return state.player.turns > BEGINNERS_TURNS;
}
