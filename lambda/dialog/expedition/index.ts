import type { GameDialog } from '../game-dialog';
import { line } from '../lines';
import { tell, when } from '../reply';
import { describeExpedition } from './describe';
import { shiftDifficulty } from './difficulty';
import { enterExpedition, openExpedition } from './new-game';
import { expeditionQuestion, expeditionView, phaseOf, rulesHere } from './phase';
import { tellVillage } from './village';

export const dialog: GameDialog<'expedition'> = {
  open: openExpedition,
  describe: describeExpedition,
  question: expeditionQuestion,
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  handlers: () => (require('./handlers') as typeof import('./handlers')).handlers,
  entries: { ExpeditionIntent: enterExpedition, VillageIntent: tellVillage },
  view: expeditionView,
  progress: (game) => [
    game.known.depth,
    game.known.cave,
    Number(phaseOf(game).name === 'throwing'),
  ],
  isWalkingCaves: (game) => phaseOf(game).name === 'exploring',
  tellSettings: ({ state }) => tell(state, ...when(state.player.hard, line('expedition.hardIsOn'))),
  shiftDifficulty,
  rulesHere,
  lesson: 'expedition',
};
