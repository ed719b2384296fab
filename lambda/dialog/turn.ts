import type { Mishearings, Slots } from './input';
import type { IntentName } from './intents';
import { line } from './lines';
import type { Line } from './lines';
import type { Lesson, Player } from './player';
import { withResult } from './scores';
import type { Result } from './scores';
import { isUnderWay } from './state';
import type { Game, Offer, State, Talk } from './state';

/** All that a reply depends on, apart from what the player said. */
export interface Scene {
  readonly state: State;
  readonly talk: Talk;
  readonly mishearings: Mishearings;
  /** Whether a number in what was just said had to be mended, so that it isn't to be trusted. */
  readonly repaired?: boolean;
  readonly newSeed: () => number;
  /** Whether the seeds were chosen, so that each must go on dealing what it always has. */
  readonly seeded: boolean;
  /** The request's time, in milliseconds since 1970. */
  readonly now: number;
  /** The player's date, in days since 1970. */
  readonly today: number;
  /** Whether the game would still be there on reopening the skill. */
  readonly saving: boolean;
  /** Whether there may be a saved record that this state didn't come from. */
  readonly storeUnavailable: boolean;
}

/** What happened and what to state about it. The closing question is added afterwards. */
export interface Turn {
  readonly state: State;
  readonly lines: readonly Line[];
  readonly offer?: Offer;
  /** Other words for the phase's own question. */
  readonly rephrased?: Line;
  readonly card?: { readonly title: Line; readonly text: Line };
  readonly slipped?: true;
  readonly notebook?: true;
  readonly struck?: true;
  /** It adds nothing, so what was said and shown before it still stands. */
  readonly passing?: true;
  readonly ending?: 'leave' | 'erase';
}

/** How a phase asks for its answer. */
export interface Question {
  readonly ask: Line;
  /** What to say before asking again after a silence. */
  readonly reminder: readonly Line[];
  /** What to add after a second misunderstanding. */
  readonly example: Line;
  readonly help: Line;
  readonly isYesOrNo?: true;
}

/** A table with an answer for each intent: adding one without an answer doesn't compile. */
export type Answers<Name extends IntentName, Context> = {
  readonly [Each in Name]: (scene: Context, slots: Slots<Each>) => Turn;
};

export function answer<Name extends IntentName, Context>(
  answers: Answers<Name, Context>,
  scene: Context,
  said: { readonly intent: Name; readonly slots: Slots<Name> },
): Turn {
  return answers[said.intent](scene, said.slots);
}

export function tell(state: State, ...lines: Line[]): Turn {
  return { state, lines };
}

/** The player wasn't understood, or asked for the impossible. It costs nothing. */
export function slip(state: State, ...lines: Line[]): Turn {
  return { state, lines, slipped: true };
}

/** Changes nothing, and leaves what was asked and said before it standing. */
export function inPassing(state: State, ...lines: Line[]): Turn {
  return { state, lines, passing: true };
}

/** The answer to "again" where it can only mean "repeat". */
export function sayAgain({ state }: Scene): Turn {
  return inPassing(state);
}

export function notUnderstood({ state, talk }: Scene): Turn {
  return { ...slip(state, line('notUnderstood', talk.slips)), passing: true };
}

export function prepend(lines: readonly Line[], turn: Turn): Turn {
  return { ...turn, lines: [...lines, ...turn.lines] };
}

export function when(condition: boolean, ...lines: Line[]): Line[] {
  return condition ? lines : [];
}

export function yesOrNo(ask: Line, help: Line = line('sayYesOrNo')): Question {
  return {
    ask,
    reminder: [line('sayYesOrNo')],
    example: line('sayYesOrNo'),
    help,
    isYesOrNo: true,
  };
}

export function withPlayer(state: State, change: Partial<Player>): State {
  return { ...state, player: { ...state.player, ...change } };
}

/** The only way to change the record, so that storage can replay the change if it must. */
export function recorded(state: State, result: Result): State {
  const results = [...(state.results ?? []), result];
  return { ...state, record: withResult(state.record, result), results };
}

export function hasLearned(state: State, lesson: Lesson): boolean {
  return state.player.lessons.includes(lesson);
}

export function taught(state: State, ...lessons: readonly Lesson[]): State {
  return withPlayer(state, { lessons: [...new Set([...state.player.lessons, ...lessons])] });
}

const BEGINNERS_TURNS = 5;

export function isSeasoned(state: State): boolean {
  return state.player.turns > BEGINNERS_TURNS;
}

export function leave({ state, saving }: Scene): Turn {
  const resumable = saving && isUnderWay(state, state.playing);
  const farewell = resumable ? line('goodbyeSaved') : line('goodbye', state.player.turns);
  return { ...tell(state, farewell), ending: 'leave' };
}

export function onlyOnExpedition({ state }: Scene): Turn {
  return slip(state, line('onlyOnExpedition'));
}

export function gameIsOver({ state }: Scene): Turn {
  return tell(state, line('gameIsOver'));
}

export function whileAlive<InGame extends Scene & { game: Game }, Given>(
  act: (scene: InGame, slots: Given) => Turn,
): (scene: InGame, slots: Given) => Turn {
  return (scene, slots) =>
    scene.game.known.outcome === null ? act(scene, slots) : gameIsOver(scene);
}
