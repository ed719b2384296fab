import { cautions } from '../caves/cautions';
import type { GameHandlers } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import { WUMPUS_ANSWERS } from './answers';
import { walkRoute } from './commands';
import { dailyResult } from './ending';
import { dealHunt } from './new-game';
import { positionOf } from './phase';

export const handlers: GameHandlers<'wumpus'> = {
  answers: WUMPUS_ANSWERS,
  resultToShare: dailyResult,
  aimWarnings: (game) => (game.aim?.path.length ? cautions(positionOf(game), game.aim.path) : []),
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
