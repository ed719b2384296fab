import { answerInGame, describeGame, gameQuestion } from './active-game';
import { inGame } from './games';
import type { Said } from './input';
import { line } from './lines';
import { BLANK_STATE } from './state';
import type { Offer, State } from './state';
import { leave, prepend, tell, yesOrNo } from './turn';
import type { Question, Scene, Turn } from './turn';

/** The question that stands: the offer's if there is one, and otherwise the game's. */
export function questionOf(state: State, offer: Offer | null): Question {
  if (offer === null) return gameQuestion(state);
  if (offer.kind === 'erase') return yesOrNo(line('askErase'));
  const asked = inGame(state, offer.game, ({ offerQuestion }, game) => offerQuestion(game, offer));
  return asked ?? gameQuestion(state);
}

function accept(scene: Scene, offer: Offer): Turn {
  if (offer.kind === 'erase') return { ...tell(BLANK_STATE, line('erased')), ending: 'erase' };
  const { state } = scene;
  const turn = inGame(state, offer.game, (dialog, game) =>
    dialog.accept({ ...scene, game }, offer),
  );
  return turn ?? tell(state, line('noLongerPossible'));
}

function decline(scene: Scene, offer: Offer): Turn {
  return prepend([line(offer.kind === 'erase' ? 'nothingErased' : 'carryOn')], describeGame(scene));
}

function gamesOwnAnswer(scene: Scene, offer: Offer, said: Said): Turn | null {
  if (offer.kind === 'erase') return null;
  return inGame(
    scene.state,
    offer.game,
    (dialog, game) => dialog.answerOffer?.({ ...scene, game }, offer, said) ?? null,
  );
}

/** The answer to the standing offer, or null if the player has moved on to something else. */
export function answerOffer(scene: Scene, offer: Offer, said: Said): Turn | null {
  const special = gamesOwnAnswer(scene, offer, said);
  if (special !== null) return special;
  switch (said.intent) {
    case 'AMAZON.YesIntent':
      return accept(scene, offer);
    case 'AMAZON.NoIntent':
      return decline(scene, offer);
    case 'AMAZON.CancelIntent':
      return leave(scene);
    // These help to weigh an offer up, so it is put again afterwards.
    case 'CaveIntent':
    case 'ArrowsIntent':
      return { ...answerInGame(scene, said), offer };
    default:
      return null;
  }
}
