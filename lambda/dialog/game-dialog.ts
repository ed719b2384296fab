import type { Answers } from './answers';
import type { Choice } from './choices';
import type { Said } from './input';
import { rowOf } from './intents';
import type { IntentName, IntentsOf, IntentsWith } from './intents';
import type { Line } from './lines';
import type { Lesson } from './player';
import type { Question } from './question';
import type { Reply } from './reply';
import type { Scene } from './scene';
import type { CaveGameName, Game, GameName, GameOffer, State, View } from './state';
import type { DeadlyTalk } from './told';

/** The intents that mean the same in every game. */
export type CommonIntent = IntentsWith<{ games: readonly [] }>;

/** The intents that open one game or change its settings, whichever game is being played. */
export type EntryIntent = IntentsWith<{ fromAnyGame: true }>;

/** The intents that go to the game being played. */
export type GameIntent = Exclude<IntentName, CommonIntent | EntryIntent>;

type OwnIntent<Name> = IntentsOf<Name extends CaveGameName ? Name | 'caves' : Name>;

export interface GameScene<Name extends GameName> extends Scene {
  readonly game: Game<Name>;
}

export interface EntryScene extends Scene {
  /** Whether the game that answers is the one being played. */
  readonly isPlaying: boolean;
  /** Where the player is in the game being played, whichever that is. */
  readonly describePlaying: (state: State) => Reply;
}

/** A game must answer its own intents. Another game's are refused, unless it answers them too. */
export type GameAnswers<Name extends GameName> = Answers<
  GameIntent & OwnIntent<Name>,
  GameScene<Name>
> &
  Partial<Answers<GameIntent, GameScene<Name>>>;

/** What the rest of the dialog needs to open a game and show it. */
export interface GameDialog<Name extends GameName> {
  /** Resumes the game under way, or deals one. `welcome` adds a greeting. */
  readonly open: (scene: Scene, welcome: boolean) => Reply;
  /** Where the player is, in a game under way. */
  readonly describe: (scene: GameScene<Name>) => Reply;
  readonly question: (game: Game<Name>, state: State) => Question;
  readonly entries: Answers<EntryIntent & IntentsOf<Name>, EntryScene>;
  readonly handlers: () => GameHandlers<Name>;

  readonly view: (game: Game<Name>, state: State, notebook: boolean) => View<Name>;
  /** Numbers that differ between any two positions that a screen may show. */
  readonly progress: (game: Game<Name>) => number[];
  /** Whether a cave's number, said now, would be a move. */
  readonly isWalkingCaves?: (game: Game<Name>) => boolean;

  readonly tellSettings: (scene: Scene) => Reply;
  readonly shiftDifficulty: (scene: Scene, harder: boolean) => Reply;
  /** What the rules add about the part of the game that is being played. */
  readonly rulesHere?: (game: Game<Name>, topic: Choice<'TOPIC'> | null) => Line[];
  /** The lesson of how to play, which help and the rules make needless. */
  readonly lesson?: Lesson;
}

export interface Restored<InGame> {
  readonly game: InGame;
  /** What the take-back has cost, if anything. */
  readonly lines?: readonly Line[];
}

/** What it needs to play one. This is loaded apart, since the first reply needs none of it. */
export interface GameHandlers<Name extends GameName> {
  readonly answers: GameAnswers<Name>;
  /** What is left when the turn from `before` to `after` is taken back. `after` may be another deal. */
  readonly takeBack: (before: Game<Name>, after: Game<Name>) => Restored<Game<Name>>;
  readonly deadly: DeadlyTalk<Game<Name>>;
  /** What a hint would say here, told in hindsight. */
  readonly adviceAt: (game: Game<Name>) => Line[];
  /** The goal, and how things stand, short of where the player is. */
  readonly recap: (scene: GameScene<Name>) => Line[];
  /** What a question that wasn't understood is likely to be asking here, if anything. */
  readonly likelyAnswer?: (game: Game<Name>) => Line[] | null;
  readonly aimWarnings?: (game: Game<Name>) => Line[];
  /** How the players stand, in a game that has several. */
  readonly scoreboard?: (game: Game<Name>) => Line[];

  /** Null if the offer no longer makes sense. */
  readonly offerQuestion: (game: Game<Name>, offer: GameOffer<Name>) => Question | null;
  readonly accept: (scene: GameScene<Name>, offer: GameOffer<Name>) => Reply;
  /** For words that mean something special while this offer stands. Otherwise null. */
  readonly answerOffer?: (
    scene: GameScene<Name>,
    offer: GameOffer<Name>,
    said: Said,
  ) => Reply | null;
}

export const isEntry = (said: Said): said is Said<EntryIntent> =>
  rowOf(said.intent).fromAnyGame === true;

export const isCommon = (said: Said): said is Said<CommonIntent | EntryIntent> =>
  rowOf(said.intent).games.length === 0 || isEntry(said);
