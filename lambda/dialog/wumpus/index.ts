import { cautions } from '../caves/aiming';
import type { GameDialog } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import { WUMPUS_ANSWERS } from './answers';
import { walkRoute } from './commands';
import { dealHunt, describeHunt, openWumpus } from './new-game';
import { positionOf, wumpusQuestion, wumpusView } from './phase';

export { chooseRules, shiftDifficulty, tellHuntSettings } from './difficulty';
export { enterDaily, enterWumpus } from './new-game';

export const dialog: GameDialog<'wumpus'> = {
  open: openWumpus,
  describe: describeHunt,
  question: wumpusQuestion,
  answers: WUMPUS_ANSWERS,
  view: wumpusView,
  aimWarnings: (game) => (game.aim?.path.length ? cautions(positionOf(game), game.aim.path) : []),
  lesson: 'hunt',
  offerQuestion(_, offer) {
    switch (offer.kind) {
      case 'deal-hunt':
        return yesOrNo(line('askAbandonHunt'));
      case 'walk':
        return yesOrNo(line('askWalk', offer.route));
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
