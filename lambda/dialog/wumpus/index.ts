import type { GameDialog } from '../game-dialog';
import { line } from '../lines';
import { tell } from '../reply';
import { describeHunt } from './describe';
import { enterDaily, enterWumpus, openWumpus } from './new-game';
import { phaseOf, wumpusQuestion, wumpusView } from './phase';
import { chooseRules, shiftDifficulty, tellSettings } from './settings';

export const dialog: GameDialog<'wumpus'> = {
  open: openWumpus,
  describe: describeHunt,
  question: wumpusQuestion,
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  handlers: () => (require('./handlers') as typeof import('./handlers')).handlers,
  entries: {
    HuntIntent: enterWumpus,
    DailyIntent: enterDaily,
    CaveSystemsIntent: ({ state }) => tell(state, line('wumpus.systems')),
    ClassicRulesIntent: (scene) => chooseRules(scene, true),
    QuietStartIntent: (scene) => chooseRules(scene, false),
  },
  view: wumpusView,
  progress: ({ known }) => [known.turns, known.cave],
  isWalkingCaves: (game) => phaseOf(game).name === 'exploring',
  tellSettings,
  shiftDifficulty,
  lesson: 'hunt',
};
