import type { GameHandlers } from '../game-dialog';
import { line } from '../lines';
import { belongings, LABYRINTH_ANSWERS } from './answers';
import { DEADLY_IN_LABYRINTH } from './deadly';
import { adviceAt } from './hints';
import { accept, answerOffer, offerQuestion } from './offers';
import { takeBack } from './take-back';

export const handlers: GameHandlers<'labyrinth'> = {
  answers: LABYRINTH_ANSWERS,
  takeBack,
  deadly: DEADLY_IN_LABYRINTH,
  adviceAt,
  recap: ({ game }) => [line('help.dungeonGoal'), belongings(game)],
  offerQuestion,
  accept,
  answerOffer,
};
