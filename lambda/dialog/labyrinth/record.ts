import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import type { Scene } from '../scene';
import type { LabyrinthScores } from './scores';

/** A first win isn't announced as the best yet. */
export function milestone(before: LabyrinthScores, now: LabyrinthScores): Line[] {
  return when(
    before.dungeonsWon > 0 && now.bestHaul > before.bestHaul,
    line('labyrinth.bestHaulYet'),
  );
}

export function labyrinthRecord({ state }: Scene, isPlaying: boolean): Line[] {
  const { dungeonsWon, bestHaul } = state.record;
  return when(isPlaying || dungeonsWon > 0, line('labyrinth.dungeonsWon', dungeonsWon, bestHaul));
}
