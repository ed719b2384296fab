import { cautions } from '../caves/aiming';
import type { GameDialog } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../turn';
import { HUNT_ANSWERS } from './answers';
import { walkRoute } from './commands';
import { dealHunt, describeHunt, openHunt } from './new-game';
import { huntQuestion, huntView, positionOf } from './phase';

export { chooseRules, shiftDifficulty, tellHuntSettings } from './difficulty';
export { enterDaily, enterHunt } from './new-game';

export const dialog: GameDialog<'wumpus'> = {
  open: openHunt,
  describe: describeHunt,
  question: huntQuestion,
  answers: HUNT_ANSWERS,
  view: huntView,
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
