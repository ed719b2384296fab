import type { Said } from './input';
import type { Choice, IntentName } from './intents';
import type { Line } from './lines';
import type { Lesson } from './player';
import type { Question } from './question';
import type { Answers, Reply } from './reply';
import type { Scene } from './scene';
import type { Game, GameName, GameOffer, State, View } from './state';

export type SettingIntent =
  | `${'Settings' | 'SoundsOn' | 'SoundsOff' | 'Brief' | 'Detail'}Intent`
  | `${'Faster' | 'Slower' | 'NormalSpeed'}Intent`
  | `${'Harder' | 'Easier' | 'ClassicRules' | 'QuietStart'}Intent`;

/** The intents that mean the same in every game. */
export type CommonIntent =
  | SettingIntent
  | `${'Wait' | 'Remark' | 'Banter' | 'Rules' | 'Stats' | 'Erase'}Intent`
  | `${'Hunt' | 'Daily' | 'CaveSystems' | 'Expedition'}Intent`
  | `${'Labyrinth' | 'NewDungeon' | 'ChangeDungeon' | 'DungeonSettings'}Intent`
  | `${'AutoPickUpOn' | 'AutoPickUpOff'}Intent`
  | `AMAZON.${'Help' | 'Repeat' | 'More' | 'Pause' | 'Resume'}Intent`
  | `AMAZON.${'Stop' | 'Fallback' | 'NavigateHome'}Intent`;

/** The intents that each game answers in its own way. */
export type GameIntent = Exclude<IntentName, CommonIntent>;

export interface GameScene<Name extends GameName> extends Scene {
  readonly game: Game<Name>;
}

/** What the rest of the dialog needs of a game. */
export interface GameDialog<Name extends GameName> {
  /** Resumes the game under way, or deals one. `welcome` adds a greeting. */
  readonly open: (scene: Scene, welcome: boolean) => Reply;
  /** Where the player is, in a game under way. */
  readonly describe: (scene: GameScene<Name>) => Reply;
  readonly question: (game: Game<Name>, state: State) => Question;
  readonly answers: Answers<GameIntent, GameScene<Name>>;
  readonly view: (game: Game<Name>, state: State) => View<Name>;
  readonly aimWarnings?: (game: Game<Name>) => Line[];
  /** What the rules add about the part of the game that is being played. */
  readonly rulesHere?: (game: Game<Name>, topic: Choice<'TOPIC'> | null) => Line[];
  /** The lesson of how to play, which help and the rules make needless. */
  readonly lesson: Lesson;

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
