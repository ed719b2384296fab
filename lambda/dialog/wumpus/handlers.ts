import { cautions } from '../caves/cautions';
import { askWalk } from '../caves/deadly';
import type { GameHandlers } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import { WUMPUS_ANSWERS } from './answers';
import { walkRoute } from './commands';
import { DEADLY_IN_HUNT } from './deadly';
import { adviceAt } from './hints';
import { dealHunt } from './new-game';
import { positionOf } from './phase';
import { takeBack } from './take-back';

export const handlers: GameHandlers<'wumpus'> = {
  answers: WUMPUS_ANSWERS,
  takeBack,
  deadly: DEADLY_IN_HUNT,
  adviceAt,
  recap: ({ game: { known, scored, par } }) => [
    line('help.huntSoFar', known.visited.length, known.arrows),
    ...(scored && par !== null ? [line('help.dailySoFar', known.turns, par)] : []),
  ],
  aimWarnings: (game) => (game.aim?.path.length ? cautions(positionOf(game), game.aim.path) : []),
  offerQuestion(_, offer) {
    switch (offer.kind) {
      case 'deal-hunt':
        return yesOrNo(line('wumpus.askAbandonHunt'));
      case 'walk':
        return askWalk(offer);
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
