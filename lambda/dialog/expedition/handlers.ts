import { LAST_DEPTH } from '../../games/expedition/depths';
import { displacedBy } from '../../games/expedition/gear';
import { askWalk } from '../caves/deadly';
import type { GameHandlers } from '../game-dialog';
import { line } from '../lines';
import { yesOrNo } from '../question';
import { leave, when } from '../reply';
import { EXPEDITION_ANSWERS } from './answers';
import { chooseGear, usesOfGear } from './between-depths';
import { afterTheEnding, presentGear } from './cleared';
import { aimWarnings, walkAndAim } from './commands';
import { DEADLY_ON_EXPEDITION } from './deadly';
import { describeExpedition } from './describe';
import { adviceAt, judgeCave } from './hints';
import { goDown, setOut, whatIsAtStake } from './new-game';
import { twistsOf } from './phase';
import { takeBack } from './take-back';

export const handlers: GameHandlers<'expedition'> = {
  answers: EXPEDITION_ANSWERS,
  takeBack,
  deadly: DEADLY_ON_EXPEDITION,
  adviceAt,
  aimWarnings,
  recap(scene) {
    const { depth, outcome, counts, arrows, torches } = scene.game.known;
    return [
      ...whatIsAtStake(scene, scene.game),
      line('help.descentSoFar', depth, torches),
      ...when(outcome === null, ...twistsOf(depth), line('expedition.hazardsHere', counts, arrows)),
    ];
  },
  likelyAnswer: ({ known }) => {
    if (known.outcome !== 'cleared') return null;
    return known.depth === LAST_DEPTH ? [line('expedition.rules', 'village')] : usesOfGear(known);
  },
  offerQuestion({ known }, offer) {
    switch (offer.kind) {
      case 'walk':
        return known.outcome === null ? askWalk(offer) : null;
      case 'take-gear':
        return known.outcome === 'cleared'
          ? yesOrNo(
              line(
                'expedition.askTakeGear',
                offer.gear,
                offer.gear && displacedBy(known, offer.gear),
              ),
            )
          : null;
      case 'judge':
        return known.outcome === null ? yesOrNo(line('expedition.askJudge')) : null;
      case 'set-out':
        return yesOrNo(line('expedition.askAbandonExpedition', offer.depth));
      case 'count-stars':
        return known.outcome === 'cleared' ? yesOrNo(line('expedition.askCountStars')) : null;
      case 'go-on':
        return known.outcome === 'cleared' ? yesOrNo(line('expedition.askGoDeeper')) : null;
    }
  },
  accept(scene, offer) {
    const { known } = scene.game;
    switch (offer.kind) {
      case 'walk':
        return walkAndAim(scene, offer.route, offer.target);
      case 'take-gear':
        if (known.outcome !== 'cleared') return describeExpedition(scene);
        return offer.gear === null ? goDown(scene, null) : chooseGear(scene, offer.gear);
      case 'judge':
        return judgeCave(scene, offer.cave);
      case 'set-out':
        return setOut(scene, offer.depth);
      case 'count-stars':
        return afterTheEnding(scene);
      case 'go-on':
        return presentGear(scene.state, known);
    }
  },
  answerOffer: (scene, offer, { intent }) =>
    ['count-stars', 'go-on'].includes(offer.kind) && intent === 'AMAZON.NoIntent'
      ? leave(scene)
      : null,
};
