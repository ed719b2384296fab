import type { GameHandlers } from '../game-dialog';
import { LABYRINTH_ANSWERS } from './answers';
import { adviceAt } from './hints';
import { accept, answerOffer, offerQuestion } from './offers';
import { takeBack } from './take-back';

export const handlers: GameHandlers<'labyrinth'> = {
  answers: LABYRINTH_ANSWERS,
  takeBack,
  adviceAt,
  offerQuestion,
  accept,
  answerOffer,
};
