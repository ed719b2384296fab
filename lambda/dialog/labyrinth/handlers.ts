import type { GameHandlers } from '../game-dialog';
import { LABYRINTH_ANSWERS } from './answers';
import { accept, answerOffer, offerQuestion } from './offers';

export const handlers: GameHandlers<'labyrinth'> = {
  answers: LABYRINTH_ANSWERS,
  offerQuestion,
  accept,
  answerOffer,
};
