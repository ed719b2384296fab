import type { GameDialog } from '../game-dialog';
import { DUNGEON_ANSWERS } from './answers';
import { describeDungeon } from './describe';
import { openDungeon } from './new-game';
import { accept, answerOffer, offerQuestion } from './offers';
import { dungeonQuestion, dungeonView } from './phase';

export { proposeDungeon } from './new-game';
export {
  changeDungeon,
  enterLabyrinth,
  setAutoPickUp,
  shiftDifficulty,
  tellSettings,
} from './settings';

export const dialog: GameDialog<'labyrinth'> = {
  open: openDungeon,
  describe: describeDungeon,
  question: dungeonQuestion,
  answers: DUNGEON_ANSWERS,
  view: dungeonView,
  lesson: 'labyrinth',
  offerQuestion,
  accept,
  answerOffer,
};
