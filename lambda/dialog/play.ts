import { answerInGame } from './active-game';
import { answer } from './answers';
import { COMMON_ANSWERS } from './common';
import { isCommon } from './game-dialog';
import { bare } from './input';
import type { Said, Slots } from './input';
import type { IntentName } from './intents';
import { withDangersNoted } from './note-dangers';
import { answerOffer, withOfferStanding } from './offers';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { isLost } from './state';
import { withLessonAtDeath } from './take-back';
import { withNextGame } from './tips';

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

/** What the player says that they said, as in "I said four" or "I said shoot four". */
function correctionIn({ cave, target, aimed, direction, gear }: Slots<'UndoIntent'>): Said | null {
  const filled = <Name extends IntentName>(intent: Name, slots: Partial<Slots<Name>>): Said =>
    ({ intent, slots: { ...bare(intent).slots, ...slots } }) as Said;
  if (cave.length > 0) return filled('NumberIntent', { caveOne: cave });
  if (aimed !== null) return filled('ShootDirectionIntent', { direction: aimed, distance: target });
  if (target.length > 0) return filled('ShootIntent', { caveOne: target });
  if (direction !== null) return filled('DirectionIntent', { direction });
  return gear === null ? null : filled('GearIntent', { gear });
}

/** A correction takes back a turn that was played. After one that only asked, it is the answer. */
function asMeant({ state, talk }: Scene, said: Said): Said {
  if (said.intent !== 'UndoIntent' || isLost(state)) return said;
  const { slips, offer, undo } = talk;
  const isAsked =
    slips > 0 || offer || (undo && (undo.kind === 'take-back' || state[state.playing]?.aim));
  const correction = isAsked && correctionIn(said.slots);
  return correction ? { ...correction, repaired: said.repaired } : said;
}

/** The reply to an intent, in the middle of a session. */
export function play(before: Scene, heard: Said): Reply {
  const said = asMeant(before, heard);
  const scene = { ...before, repaired: said.repaired };
  const reply = withNextGame(scene, withoutReadBack(scene, replyTo(scene, said)));
  const standing = withOfferStanding(scene, said, reply);
  return withDangersNoted(scene.state, withLessonAtDeath(scene, said, standing));
}
