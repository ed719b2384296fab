import type { Direction } from '../games/labyrinth/grid';
import type { Labyrinth, Settings } from '../games/labyrinth/state';
import type { CaveSystem } from '../games/wumpus/systems';
import type { Hunt, Loss } from '../games/wumpus/state';

export const FORMAT_VERSION = 1;

/** In the order in which they are offered. */
export const TIPS = ['hint', 'notes', 'daily', 'labyrinth', 'record', 'systems'] as const;
export type Tip = (typeof TIPS)[number];

/** Things that are explained the first time, and never again. */
export const LESSONS = [
  'hunt',
  'smell',
  'draft',
  'bats',
  'miss',
  'labyrinth',
  'tunnel',
  'items',
  'strong-smell',
  'faint-smell',
  'beholder',
] as const;
export type Lesson = (typeof LESSONS)[number];

/** A shot being put together. `count` is null until the player has said how many caves. */
export interface HuntAim {
  readonly count: number | null;
  readonly path: readonly number[];
}

export interface HuntGame extends Hunt {
  readonly aim: HuntAim | null;
  /** False for a deal that the player has seen before. */
  readonly scored: boolean;
  readonly hinted: boolean;
  /** The day, counted from 1970 in UTC, whose shared deal this is. */
  readonly daily: number | null;
  /** Whether the player has been told where everything was. */
  readonly revealed: boolean;
}

export interface DungeonAim {
  readonly direction: Direction | null;
  readonly distance: number | null;
}

export interface DungeonGame extends Labyrinth {
  readonly aim: DungeonAim | null;
  readonly scored: boolean;
  readonly replayDeclined: boolean;
}

export interface Scores {
  readonly wins: number;
  readonly hintedWins: number;
  readonly losses: Readonly<Record<Loss, number>>;
  readonly streak: number;
  readonly bestStreak: number;
  readonly quickestWin: number | null;
  /** The last days on which today's cave was begun and finished. */
  readonly dailyBegun: number | null;
  readonly dailyFinished: number | null;
  readonly dailyStreak: number;
  readonly dungeonsWon: number;
  readonly bestHaul: number;
}

export interface Player {
  readonly sounds: boolean;
  /** Turns taken in all games. It shortens the prompts and picks among wordings. */
  readonly turns: number;
  readonly lessons: readonly Lesson[];
  readonly tips: readonly Tip[];
  /** What the next hunt and the next dungeon are made from. */
  readonly system: CaveSystem;
  readonly dungeon: Settings | null;
}

/** Everything that outlives an Alexa session. docs/saving.md describes the format. */
export interface State {
  readonly version: typeof FORMAT_VERSION;
  readonly playing: 'wumpus' | 'labyrinth';
  readonly wumpus: HuntGame | null;
  readonly labyrinth: DungeonGame | null;
  readonly player: Player;
  readonly record: Scores;
}

export const BLANK_STATE: State = {
  version: FORMAT_VERSION,
  playing: 'wumpus',
  wumpus: null,
  labyrinth: null,
  player: { sounds: true, turns: 0, lessons: [], tips: [], system: 'dodecahedron', dungeon: null },
  record: {
    wins: 0,
    hintedWins: 0,
    losses: { eaten: 0, fell: 0, 'shot-self': 0, 'out-of-arrows': 0 },
    streak: 0,
    bestStreak: 0,
    quickestWin: null,
    dailyBegun: null,
    dailyFinished: null,
    dailyStreak: 0,
    dungeonsWon: 0,
    bestHaul: 0,
  },
};

export type HuntDeal = 'same' | 'daily' | CaveSystem;

/** A yes or no question that stands in front of the game's own, for one exchange. */
export type Offer =
  | { readonly kind: 'erase' }
  | { readonly kind: 'deal-hunt'; readonly deal: HuntDeal }
  | { readonly kind: 'deal-dungeon'; readonly deal: 'same' | 'new' }
  | { readonly kind: 'walk'; readonly route: readonly number[] }
  | { readonly kind: 'shoot'; readonly path: readonly number[] }
  | { readonly kind: 'dungeon-hint' };

/** The thread of the conversation. It ends with the Alexa session, and is never saved. */
export interface Talk {
  readonly offer: Offer | null;
  /** Misunderstandings in a row. */
  readonly slips: number;
  readonly waited: boolean;
  /** Whether the notebook was just consulted, so that a screen shows it. */
  readonly notebook: boolean;
}

export const BLANK_TALK: Talk = { offer: null, slips: 0, waited: false, notebook: false };
