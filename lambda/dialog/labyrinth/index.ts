import type { GameDialog } from '../game-dialog';
import { describeDungeon } from './describe';
import { openLabyrinth, proposeDungeon } from './new-game';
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
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  handlers: () => (require('./handlers') as typeof import('./handlers')).handlers,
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
};
