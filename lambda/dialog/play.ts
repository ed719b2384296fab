import { answerInGame } from './active-game';
import { answer } from './answers';
import { COMMON_ANSWERS } from './common';
import { isCommon } from './game-dialog';
import { bare } from './input';
import type { Said } from './input';
import { answerOffer, withOfferStanding } from './offers';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { withLessonAtDeath } from './take-back';

function replyTo(scene: Scene, said: Said): Reply {
  const { offer } = scene.talk;
  return (
    (offer && answerOffer(scene, offer, said)) ??
    (isCommon(said) ? answer(COMMON_ANSWERS, scene, said) : answerInGame(scene, said))
  );
}

/** With read-backs off, "yes" is taken as said. */
function withoutReadBack(scene: Scene, reply: Reply): Reply {
  const { state, offer = null, readBack } = reply;
  if (!readBack || state.player.readBacks) return reply;
  return replyTo({ ...scene, state, talk: { ...scene.talk, offer } }, bare('AMAZON.YesIntent'));
}

/** "I said four" takes back a turn that was played. After one that only asked, it is the answer. */
function asMeant({ state, talk }: Scene, said: Said): Said {
  if (said.intent !== 'UndoIntent' || said.slots.cave.length === 0) return said;
  const { slips, offer, undo } = talk;
  const isAsked = slips > 0 || offer || (undo && (undo.isTakeBack || state[state.playing]?.aim));
  if (!isAsked) return said;
  const number = bare('NumberIntent');
  return { ...said, ...number, slots: { ...number.slots, caveOne: said.slots.cave } };
}

/** The reply to an intent, in the middle of a session. */
export function play(before: Scene, heard: Said): Reply {
  const said = asMeant(before, heard);
  const scene = { ...before, repaired: said.repaired };
  const reply = withoutReadBack(scene, replyTo(scene, said));
  return withLessonAtDeath(scene, withOfferStanding(scene, said, reply));
}
