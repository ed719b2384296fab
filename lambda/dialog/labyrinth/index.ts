import type { GameDialog } from '../game-dialog';
import { LABYRINTH_ANSWERS } from './answers';
import { describeDungeon } from './describe';
import { openLabyrinth, proposeDungeon } from './new-game';
import { accept, answerOffer, offerQuestion } from './offers';
import { labyrinthQuestion, labyrinthView } from './phase';
import {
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
  entries: {
    LabyrinthIntent: enterLabyrinth,
    NewDungeonIntent: (scene) => proposeDungeon(scene, 'new'),
    DungeonSettingsIntent: tellSettings,
    ChangeDungeonIntent: (scene, { change }) => changeDungeon(scene, change, scene.isPlaying),
    AutoPickUpOnIntent: (scene) => setAutoPickUp(scene, true),
    AutoPickUpOffIntent: (scene) => setAutoPickUp(scene, false),
  },
  view: labyrinthView,
  progress: ({ known }) => [known.turns, known.position],
  tellSettings,
  shiftDifficulty,
  lesson: 'labyrinth',
  offerQuestion,
  accept,
  answerOffer,
};
