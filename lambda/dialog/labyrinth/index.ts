import type { GameDialog } from '../game-dialog';
import { LABYRINTH_ANSWERS } from './answers';
import { describeDungeon } from './describe';
import { openLabyrinth } from './new-game';
import { accept, answerOffer, offerQuestion } from './offers';
import { labyrinthQuestion, labyrinthView } from './phase';

export { proposeDungeon } from './new-game';
export {
  changeDungeon,
  enterLabyrinth,
  setAutoPickUp,
  shiftDifficulty,
  tellSettings,
} from './settings';

export const dialog: GameDialog<'labyrinth'> = {
  open: openLabyrinth,
  describe: describeDungeon,
  question: labyrinthQuestion,
  answers: LABYRINTH_ANSWERS,
  view: labyrinthView,
  lesson: 'labyrinth',
  offerQuestion,
  accept,
  answerOffer,
};
