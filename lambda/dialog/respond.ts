import { answerInGame, openGame } from './active-game';
import { answer } from './answers';
import { COMMON_ANSWERS, isCommon } from './common';
import { firstTurn } from './first-turn';
import type { Input, Said } from './input';
import { line } from './lines';
import type { Line } from './lines';
import { answerOffer, questionOf, withOfferStanding } from './offers';
import type { Question } from './question';
import { prepend, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import type { Result } from './scores';
import { isUnderWay } from './state';
import type { State, Talk } from './state';
import { screenTokenOf } from './view';

export interface Turn {
  readonly state: State;
  readonly talk: Talk;
  readonly lines: readonly Line[];
  /** Null exactly when the session ends. */
  readonly question: Question | null;
  readonly card: Reply['card'];
  readonly erases: boolean;
  /** Whether it adds nothing, so that what was said before it still stands. */
  readonly passing: boolean;
  /** What it added to the record, in order. */
  readonly results: readonly Result[];
}

function play(before: Scene, said: Said): Reply {
  const scene = { ...before, repaired: said.repaired };
  const { offer } = scene.talk;
  const reply =
    (offer && answerOffer(scene, offer, said)) ??
    (isCommon(said) ? answer(COMMON_ANSWERS, scene, said) : answerInGame(scene, said));
  return withOfferStanding(scene, said, reply);
}

function isStale({ state }: Scene, input: Input): boolean {
  return input.kind === 'touch' && input.screenToken !== screenTokenOf(state);
}

function replyTo(scene: Scene, input: Input, arriving: boolean): Reply {
  const { state, talk } = scene;
  const said = input.kind === 'launch' || isStale(scene, input) ? null : input.said;
  const gameless = state[state.playing] === null && talk.offer === null;
  if (arriving || gameless || input.kind === 'launch') {
    // A touch that isn't stale shows that the player is looking at this very position.
    const onScreen = input.kind === 'touch' && isUnderWay(state, state.playing);
    return said && onScreen ? play(scene, said) : firstTurn(scene, said, play);
  }
  return said
    ? play(scene, said)
    : { ...tell(state), offer: talk.offer ?? undefined, passing: true };
}

/** A turn that needed no game, and has nothing of its own to ask, leads into one. */
function withGame(scene: Scene, reply: Reply): Reply {
  const { state, offer, ending } = reply;
  if (offer || ending || state[state.playing] !== null) return reply;
  return prepend(reply.lines, openGame({ ...scene, state }, false));
}

/** Errors escalate: ask again, then give an example, then offer help. */
function escalation(slips: number, question: Question): Line[] {
  if (slips < 2) return [];
  return [slips === 2 ? question.example : line('offerHelp')];
}

/** `arriving` is true when the player has heard nothing yet in this Alexa session. */
export function respond(scene: Scene, input: Input, arriving: boolean): Turn {
  const reply = withGame(scene, replyTo(scene, input, arriving));
  const { results = [], ...state } = reply.state;
  const passing = reply.passing === true;
  const talk: Talk = {
    offer: reply.offer ?? null,
    slips: reply.slipped ? scene.talk.slips + 1 : 0,
    waited: scene.talk.waited || reply.lines.some(({ id }) => id === 'takeYourTime'),
    notebook: passing ? scene.talk.notebook : reply.notebook === true,
    struck: passing ? scene.talk.struck : reply.struck === true,
  };
  const question = questionOf(state, talk.offer);
  return {
    state,
    talk,
    lines: [...reply.lines, ...escalation(talk.slips, question)],
    question: reply.ending ? null : { ...question, ask: reply.rephrased ?? question.ask },
    card: reply.card,
    erases: reply.ending === 'erase',
    passing,
    results,
  };
}
