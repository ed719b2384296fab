import { answerInGame, openGame } from './active-game';
import { COMMON_ANSWERS, isCommon } from './common';
import { firstTurn } from './first-turn';
import type { Input, Said } from './input';
import { line } from './lines';
import type { Line } from './lines';
import { answerOffer, questionOf, withOfferStanding } from './offers';
import type { Result } from './scores';
import { isUnderWay } from './state';
import type { State, Talk } from './state';
import { answer, prepend, tell } from './turn';
import type { Question, Scene, Turn } from './turn';
import { screenTokenOf } from './view';

export interface Reply {
  readonly state: State;
  readonly talk: Talk;
  readonly lines: readonly Line[];
  /** Null exactly when the session ends. */
  readonly question: Question | null;
  readonly card: Turn['card'];
  readonly erases: boolean;
  /** Whether it adds nothing, so that what was said before it still stands. */
  readonly passing: boolean;
  /** What it added to the record, in order. */
  readonly results: readonly Result[];
}

function play(before: Scene, said: Said): Turn {
  const scene = { ...before, repaired: said.repaired };
  const { offer } = scene.talk;
  const turn =
    (offer && answerOffer(scene, offer, said)) ??
    (isCommon(said) ? answer(COMMON_ANSWERS, scene, said) : answerInGame(scene, said));
  return withOfferStanding(scene, said, turn);
}

function isStale({ state }: Scene, input: Input): boolean {
  return input.kind === 'touch' && input.screenToken !== screenTokenOf(state);
}

function turnFor(scene: Scene, input: Input, arriving: boolean): Turn {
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
function withGame(scene: Scene, turn: Turn): Turn {
  const { state, offer, ending } = turn;
  if (offer || ending || state[state.playing] !== null) return turn;
  return prepend(turn.lines, openGame({ ...scene, state }, false));
}

/** Errors escalate: ask again, then give an example, then offer help. */
function escalation(slips: number, question: Question): Line[] {
  if (slips < 2) return [];
  return [slips === 2 ? question.example : line('offerHelp')];
}

/** `arriving` is true when the player has heard nothing yet in this Alexa session. */
export function respond(scene: Scene, input: Input, arriving: boolean): Reply {
  const turn = withGame(scene, turnFor(scene, input, arriving));
  const { results = [], ...state } = turn.state;
  const passing = turn.passing === true;
  const talk: Talk = {
    offer: turn.offer ?? null,
    slips: turn.slipped ? scene.talk.slips + 1 : 0,
    waited: scene.talk.waited || turn.lines.some(({ id }) => id === 'takeYourTime'),
    notebook: passing ? scene.talk.notebook : turn.notebook === true,
    struck: passing ? scene.talk.struck : turn.struck === true,
  };
  const question = questionOf(state, talk.offer);
  return {
    state,
    talk,
    lines: [...turn.lines, ...escalation(talk.slips, question)],
    question: turn.ending ? null : { ...question, ask: turn.rephrased ?? question.ask },
    card: turn.card,
    erases: turn.ending === 'erase',
    passing,
    results,
  };
}
