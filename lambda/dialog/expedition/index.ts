import type { GameDialog } from '../game-dialog';
import { line } from '../lines';
import { tell } from '../reply';
import { describeExpedition } from './describe';
import { enterExpedition, openExpedition } from './new-game';
import { expeditionQuestion, expeditionView, phaseOf, rulesHere } from './phase';

export const dialog: GameDialog<'expedition'> = {
  open: openExpedition,
  describe: describeExpedition,
  question: expeditionQuestion,
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  handlers: () => (require('./handlers') as typeof import('./handlers')).handlers,
  entries: { ExpeditionIntent: enterExpedition },
  view: expeditionView,
  progress: (game) => [
    game.known.depth,
    game.known.cave,
    Number(phaseOf(game).name === 'throwing'),
  ],
  isWalkingCaves: (game) => phaseOf(game).name === 'exploring',
  tellSettings: ({ state }) => tell(state),
  shiftDifficulty: ({ state }, harder) =>
    tell(state, line('expedition.depthSetsDifficulty', harder)),
  rulesHere,
  lesson: 'expedition',
};
