import { heardOf, offQuietCaves } from '../../games/contest/clues';
import { roundsOf } from '../../games/contest/state';
import type { Known } from '../../games/contest/state';
import type { GameScene } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import type { Question } from '../question';
import { HUNTERS } from '../state';
import type { Hunter, State } from '../state';
import { openClues } from './describe';
import type { ContestGame } from './state';

export type ContestScene = GameScene<'contest'>;

export const hunterAt = (seat: number): Hunter => HUNTERS[seat] ?? 'fox';

export const isInCaves = ({ asking }: Known): boolean => asking === 'step' || asking === 'shot';

export const withContest = (state: State, contest: ContestGame): State => ({
  ...state,
  playing: 'contest',
  contest,
});

export function contestQuestion({ known }: ContestGame): Question {
  const { asking, round, turn } = known;
  switch (asking) {
    case 'step':
    case 'shot': {
      const [cave = known.cave] = [...offQuietCaves(known), ...heardOf(known)];
      const isStep = asking === 'step';
      return {
        ask: line(isStep ? 'contest.askStep' : 'contest.askShot', hunterAt(turn)),
        reminder: openClues(known),
        example: isStep ? line('contest.exampleStep', cave) : line('contest.exampleShot'),
        help: [line('contest.helpPlaying')],
      };
    }
    case 'next-round': {
      const ask = line('contest.askNextRound', round + 1, round + 1 === roundsOf(known));
      return yesOrNo(ask, line('contest.helpBetweenRounds'));
    }
    case null:
      return yesOrNo(line('contest.askRematch'), line('contest.helpFinished'));
  }
}
