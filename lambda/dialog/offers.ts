import { decline, questionOf } from './active-game';
import { inGame } from './games';
import { isGrave } from './grave';
import { answerHowMany, startAfresh } from './hunters';
import { pathOf, soleNumber } from './input';
import type { Said } from './input';
import { rowOf } from './intents';
import { line } from './lines';
import { answerMenu, openPlayable } from './menu';
import { slip, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { BLANK_STATE, isCommonOffer, isLost } from './state';
import type { CommonOffer, Offer } from './state';
import { putBack, takeBackDeath } from './take-back';

function acceptCommon(scene: Scene, offer: CommonOffer): Reply {
  switch (offer.kind) {
    case 'erase':
      return { ...tell(BLANK_STATE, line('erased')), ending: 'erase' };
    case 'afresh':
      return startAfresh(scene);
    case 'who':
    case 'how-many':
    case 'which-game':
      return slip(scene.state, questionOf(scene.state, offer).example);
    case 'play':
      return openPlayable(scene, offer.topic);
    case 'lose-again':
      return putBack(scene);
    case 'take-back-death':
      return takeBackDeath(scene);
  }
}

function accept(scene: Scene, offer: Offer): Reply {
  if (isCommonOffer(offer)) return acceptCommon(scene, offer);
  const { state } = scene;
  const reply = inGame(state, offer.game, (dialog, game) =>
    dialog.handlers().accept({ ...scene, game }, offer),
  );
  return reply ?? tell(state, line('noLongerPossible'));
}

function gamesOwnAnswer(scene: Scene, offer: Offer, said: Said): Reply | null {
  if (offer.kind === 'which-game') return answerMenu(scene, said);
  if (isCommonOffer(offer)) return offer.kind === 'how-many' ? answerHowMany(scene, said) : null;
  return inGame(
    scene.state,
    offer.game,
    (dialog, game) => dialog.handlers().answerOffer?.({ ...scene, game }, offer, said) ?? null,
  );
}

/** "Nine" at "Walk to cave 9?" is as clear as "yes". */
function namesTheWalk(offer: Offer, said: Said): boolean {
  if (offer.kind !== 'walk' || offer.deadly) return false;
  const end = offer.route.at(-1);
  if (said.intent === 'MoveIntent') return soleNumber(said.slots.cave) === end;
  return said.intent === 'NumberIntent' && soleNumber(pathOf(said.slots)) === end;
}

/** The answer to the standing offer, or null if the player has moved on to something else. */
export function answerOffer(scene: Scene, offer: Offer, said: Said): Reply | null {
  const special = gamesOwnAnswer(scene, offer, said);
  if (special !== null) return special;
  if (namesTheWalk(offer, said)) return accept(scene, offer);
  switch (said.intent) {
    case 'AMAZON.YesIntent':
      return accept(scene, offer);
    case 'AMAZON.NoIntent':
    case 'AMAZON.CancelIntent':
    case 'DeclineIntent':
      return decline(scene, offer);
    case 'OkayIntent':
      return isGrave(offer) ? slip(scene.state, line('sayYesOrNo')) : accept(scene, offer);
    case 'UndoIntent':
      // Straight after one take-back, a second is the answer to this question.
      return offer.kind === 'take-back-death' && scene.talk.undo?.kind === 'take-back'
        ? accept(scene, offer)
        : null;
    case 'PlayIntent':
      if (['play', 'count-stars', 'go-on'].includes(offer.kind)) return accept(scene, offer);
      return slip(scene.state, questionOf(scene.state, offer).example);
    case 'DoneIntent':
      return slip(scene.state, questionOf(scene.state, offer).example);
    default:
      return null;
  }
}

/** Puts the offer again after words that neither answered it nor moved on from it. */
export function withOfferStanding({ state, talk }: Scene, said: Said, reply: Reply): Reply {
  const { playing } = state;
  const asksAnew = reply.offer ?? reply.rephrased ?? reply.ending;
  if (talk.offer === null || asksAnew || reply.state.playing !== playing) return reply;
  const { keepsQuestion, cost } = rowOf(said.intent);
  const isSameGame = reply.state[playing] === state[playing];
  // A harder setting, say, may have dealt a new game, which the question wasn't about.
  const isAside = keepsQuestion && (isSameGame || cost !== 'game');
  const didNothing = (reply.slipped ?? reply.passing) && isSameGame;
  // The dead can't move on from this question by trying to play.
  const isStillDead =
    talk.offer.kind === 'take-back-death' && cost === 'turn' && isLost(reply.state);
  return isAside || didNothing || isStillDead ? { ...reply, offer: talk.offer } : reply;
}
