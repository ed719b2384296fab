import { answerInGame } from './active-game';
import { answer } from './answers';
import { COMMON_ANSWERS } from './common';
import { isCommon } from './game-dialog';
import type { Said } from './input';
import { answerOffer, withOfferStanding } from './offers';
import type { Reply } from './reply';
import type { Scene } from './scene';

/** The reply to an intent, in the middle of a session. */
export function play(before: Scene, said: Said): Reply {
  const scene = { ...before, repaired: said.repaired };
  const { offer } = scene.talk;
  const reply =
    (offer && answerOffer(scene, offer, said)) ??
    (isCommon(said) ? answer(COMMON_ANSWERS, scene, said) : answerInGame(scene, said));
  return withOfferStanding(scene, said, reply);
}
