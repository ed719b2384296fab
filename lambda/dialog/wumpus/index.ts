import { cautions } from '../caves/aiming';
import type { GameDialog } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import { tell } from '../reply';
import { WUMPUS_ANSWERS } from './answers';
import { walkRoute } from './commands';
import { dailyResult } from './ending';
import { dealHunt, describeHunt, enterDaily, enterWumpus, openWumpus } from './new-game';
import { phaseOf, positionOf, wumpusQuestion, wumpusView } from './phase';
import { chooseRules, shiftDifficulty, tellSettings } from './settings';

export const dialog: GameDialog<'wumpus'> = {
  open: openWumpus,
  describe: describeHunt,
  question: wumpusQuestion,
  answers: WUMPUS_ANSWERS,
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
  resultToShare: dailyResult,
  tellSettings,
  shiftDifficulty,
  aimWarnings: (game) => (game.aim?.path.length ? cautions(positionOf(game), game.aim.path) : []),
  lesson: 'hunt',
  offerQuestion(_, offer) {
    switch (offer.kind) {
      case 'deal-hunt':
        return yesOrNo(line('wumpus.askAbandonHunt'));
      case 'walk':
        return yesOrNo(line('caves.askWalk', offer.route));
    }
  },
  accept(scene, offer) {
    switch (offer.kind) {
      case 'deal-hunt':
        return dealHunt(scene, offer.deal);
      case 'walk':
        return walkRoute(scene, offer.route);
    }
  },
};
