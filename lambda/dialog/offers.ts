import { describeGame } from './active-game';
import { inGame } from './games';
import { pathOf, soleNumber } from './input';
import type { Said } from './input';
import { rowOf } from './intents';
import { line } from './lines';
import { prepend, slip, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { BLANK_STATE } from './state';
import type { Offer } from './state';

function accept(scene: Scene, offer: Offer): Reply {
  if (offer.kind === 'erase') return { ...tell(BLANK_STATE, line('erased')), ending: 'erase' };
  const { state } = scene;
  const reply = inGame(state, offer.game, (dialog, game) =>
    dialog.handlers().accept({ ...scene, game }, offer),
  );
  return reply ?? tell(state, line('noLongerPossible'));
}

function decline(scene: Scene, offer: Offer): Reply {
  return prepend([line(offer.kind === 'erase' ? 'nothingErased' : 'carryOn')], describeGame(scene));
}

function gamesOwnAnswer(scene: Scene, offer: Offer, said: Said): Reply | null {
  if (offer.kind === 'erase') return null;
  return inGame(
    scene.state,
    offer.game,
    (dialog, game) => dialog.handlers().answerOffer?.({ ...scene, game }, offer, said) ?? null,
  );
}

/** "Nine" at "Walk to cave 9?" is as clear as "yes". */
function namesTheWalk(offer: Offer, said: Said): boolean {
  if (offer.kind !== 'walk') return false;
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
    case 'DoneIntent':
      return slip(scene.state, line('sayYesOrNo'));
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
  return isAside || didNothing ? { ...reply, offer: talk.offer } : reply;
}
