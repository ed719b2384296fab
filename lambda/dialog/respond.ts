import { openGame, questionOf } from './active-game';
import { firstTurn, isFarewell } from './first-turn';
import { isCommon } from './game-dialog';
import { hasOthers } from './household';
import type { Others } from './household';
import { intentOf } from './input';
import type { Input, Said } from './input';
import { rowOf } from './intents';
import { line } from './lines';
import type { Line } from './lines';
import type { Question } from './question';
import { prepend, tell, when } from './reply';
import type { Reply } from './reply';
import type { Notice } from './saving-messages';
import type { Scene } from './scene';
import type { Result } from './scores';
import { IS_SHARED, isUnderWay } from './state';
import type { State, Talk } from './state';
import { undoOf } from './undo';
import { screenTokenOf } from './view';

/** How the state that a turn starts from relates to what the player last heard. */
export type Continuity =
  | 'unbroken'
  /** The player has heard nothing yet in this Alexa session. */
  | 'new-session'
  /** Another position has taken the place of the one that the player heard. */
  | 'replaced'
  /** The session attributes made no sense. */
  | 'lost'
  /** The request is a duplicate, and the state is the one that its first delivery left. */
  | 'answered-before';

/** All that the dialog has decided for one request. */
export interface Turn {
  readonly state: State;
  readonly others: Others | null;
  readonly talk: Talk;
  /** News of saving, which comes before the lines. */
  readonly notices: readonly Line[];
  readonly lines: readonly Line[];
  /** Whether the last statement is to be said again. The lines serve only if there is none. */
  readonly repeats: boolean;
  /** Null exactly when the session ends. */
  readonly question: Question | null;
  readonly card: Reply['card'];
  readonly tallyDay: Reply['tallyDay'];
  readonly erases: boolean;
  readonly tookBack: Reply['tookBack'];
  /** Whether it adds nothing, so that what was said before it still stands. */
  readonly passing: boolean;
  /** What it added to the record, in order. */
  readonly results: readonly Result[];
}

/** A launch has no intent to answer, and starts faster without the answers. */
function play(scene: Scene, said: Said): Reply {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- The dialog can't wait for an import().
  return (require('./play') as typeof import('./play')).play(scene, said);
}

function isStale({ state, talk }: Scene, input: Input): boolean {
  return input.kind === 'touch' && input.screenToken !== screenTokenOf(state, talk.offer);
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
function escalation(slips: number, question: Question, said: readonly Line[]): Line[] {
  if (slips !== 2) return when(slips > 2, line('offerHelp'));
  return when(!said.some(({ id }) => id === question.example.id), question.example);
}

const LAUNCH: Input = { kind: 'launch' };
const REPEAT: Input = { kind: 'speech', said: { intent: 'AMAZON.RepeatIntent', slots: {} } };

/** Words that were meant for one position are never applied to another. */
export function inputThatApplies(input: Input, continuity: Continuity): Input {
  switch (continuity) {
    case 'unbroken':
    case 'new-session':
      return input;
    case 'replaced':
      return isFarewell(input) || (input.kind === 'speech' && isCommon(input.said))
        ? input
        : LAUNCH;
    case 'lost':
      return isFarewell(input) ? input : LAUNCH;
    case 'answered-before':
      // It changes nothing, and brings the screen and the reprompt for the stored position.
      return REPEAT;
  }
}

/** Opening the skill deals games and clears finished ones, which is nothing to take back. */
function asksForAChange(input: Input): boolean {
  if (input.kind === 'launch') return false;
  const { cost, firstTurn } = rowOf(input.said.intent);
  const onlyAsks = firstTurn === 'opens' || firstTurn === 'answers-after';
  return cost !== 'nothing' && !onlyAsks && input.said.intent !== 'UndoIntent';
}

function asksToRepeat(input: Input, { passing, lines }: Reply): boolean {
  const intent = input.kind === 'speech' && input.said.intent;
  // A game that takes "again" to mean "repeat" has nothing of its own to say.
  const isAgain = intent === 'AgainIntent' && passing === true && lines.length === 0;
  return intent === 'AMAZON.RepeatIntent' || isAgain;
}

/** Someone who plays alone never hears of hunters. */
function whoIsPlaying({ others, state: before }: Scene, { state, lines, ending }: Reply): Line[] {
  const isShared = hasOthers(others) || before.hunter !== 'fox';
  const isSaid = lines.some(({ id }) =>
    ['household.hunterChosen', 'household.playingAs'].includes(id),
  );
  const isDue = isShared && !isSaid && !ending && !IS_SHARED[state.playing];
  return when(isDue, line('household.playingAs', state.hunter));
}

export function respond(
  scene: Scene,
  given: Input,
  continuity: Continuity,
  notices: readonly Notice[],
): Turn {
  const input = inputThatApplies(given, continuity);
  const arriving = continuity !== 'unbroken' && continuity !== 'answered-before';
  const reply = withGame(scene, replyTo(scene, input, arriving));
  // A player who is leaving needn't hear that the game has moved on.
  const news = notices.filter((notice) => notice !== 'behind' || !isFarewell(input));
  const { results = [], ...state } = reply.state;
  const passing = reply.passing === true;
  const talk: Talk = {
    offer: reply.offer ?? null,
    slips: reply.slipped ? scene.talk.slips + 1 : 0,
    waited: scene.talk.waited || reply.lines.some(({ id }) => id === 'takeYourTime'),
    notebook: passing ? scene.talk.notebook : reply.notebook === true,
    struck: passing ? scene.talk.struck : reply.struck === true,
    undo:
      arriving && !asksForAChange(input)
        ? null
        : (undoOf(scene, reply, intentOf(input)) ?? scene.talk.undo),
  };
  const question = questionOf(state, talk.offer);
  return {
    state,
    others: reply.others ?? scene.others,
    talk,
    notices: news.map((notice) => line(`saving.${notice}`)),
    lines: [
      ...when(arriving, ...whoIsPlaying(scene, reply)),
      ...reply.lines,
      ...escalation(talk.slips, question, reply.lines),
    ],
    repeats: asksToRepeat(input, reply),
    question: reply.ending ? null : { ...question, ask: reply.rephrased ?? question.ask },
    card: reply.card,
    tallyDay: reply.tallyDay,
    erases: reply.ending === 'erase',
    tookBack: reply.tookBack,
    passing,
    results,
  };
}
