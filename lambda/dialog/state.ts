import type { ContestGame, ContestOffer, ContestView } from './contest/state';
import { goesOn } from './expedition/state';
import type { ExpeditionGame, ExpeditionOffer, ExpeditionView } from './expedition/state';
import type { Path } from './json';
import type { LabyrinthGame, LabyrinthOffer, LabyrinthView } from './labyrinth/state';
import { NEW_PLAYER } from './player';
import type { Player } from './player';
import { NO_SCORES, withResult } from './scores';
import type { Result, Scores } from './scores';
import type { WumpusGame, WumpusOffer, WumpusView } from './wumpus/state';

export const FORMAT_VERSION = 3;

/** A game's name is its folder's, and its key in the saved state. */
export const GAME_NAMES = ['wumpus', 'labyrinth', 'expedition', 'contest'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** The games of numbered caves. */
export type CaveGameName = 'wumpus' | 'expedition' | 'contest';

interface GameTypes {
  wumpus: { saved: WumpusGame; offer: WumpusOffer; view: WumpusView };
  labyrinth: { saved: LabyrinthGame; offer: LabyrinthOffer; view: LabyrinthView };
  expedition: { saved: ExpeditionGame; offer: ExpeditionOffer; view: ExpeditionView };
  contest: { saved: ContestGame; offer: ContestOffer; view: ContestView };
}

export type Game<Name extends GameName = GameName> = GameTypes[Name]['saved'];
export type GameOffer<Name extends GameName = GameName> = GameTypes[Name]['offer'];
/** All that a screen is given. It holds no secret that the player hasn't been told. */
export type View<Name extends GameName = GameName> = GameTypes[Name]['view'];

export type Games = { readonly [Name in GameName]: Game<Name> | null };

/** In the order of their seats in a contest. */
export const HUNTERS = ['fox', 'owl', 'badger', 'hare'] as const;
export type Hunter = (typeof HUNTERS)[number];

/** All that outlives an Alexa session, as one hunter sees it. docs/saving.md describes the format. */
export interface State extends Games {
  readonly version: typeof FORMAT_VERSION;
  readonly hunter: Hunter;
  /** By seat. This and the contest belong to the household, and the rest to the hunter. */
  readonly contestWins: readonly number[];
  readonly playing: GameName;
  readonly player: Player;
  readonly record: Scores;
  /** What this turn has added to the record so far. `respond` takes it out, so it isn't saved. */
  readonly results?: readonly Result[];
}

export const BLANK_STATE: State = {
  version: FORMAT_VERSION,
  hunter: 'fox',
  playing: 'wumpus',
  wumpus: null,
  labyrinth: null,
  expedition: null,
  contest: null,
  contestWins: [],
  player: NEW_PLAYER,
  record: NO_SCORES,
};

const UNDER_WAY: { readonly [Name in GameName]: (game: Game<Name>) => boolean } = {
  wumpus: ({ known }) => known.outcome === null,
  labyrinth: ({ known }) => known.outcome === null,
  expedition: goesOn,
  contest: ({ known }) => known.outcome === null,
};

/** Whether a game is played by several, and so belongs to the household and not to one hunter. */
export const IS_SHARED: Readonly<Record<GameName, boolean>> = {
  wumpus: false,
  labyrinth: false,
  expedition: false,
  contest: true,
};

/** Whether there is a game of that name to go back to. */
export function isUnderWay<Name extends GameName>(games: Games, name: Name): boolean {
  const game = games[name];
  return game !== null && UNDER_WAY[name](game);
}

/** Unless the player asks for it, a finished game is never spoken of again. */
export function withoutFinished(state: State): State {
  const finished = GAME_NAMES.filter((name) => !isUnderWay(state, name));
  // A new match needs a party, so a hunter who comes back alone gets a hunt.
  const playing =
    IS_SHARED[state.playing] && finished.includes(state.playing) ? 'wumpus' : state.playing;
  return finished.reduce((rest, name) => ({ ...rest, [name]: null }), { ...state, playing });
}

/** Whether the game being played has ended badly. */
export const isLost = (state: State): boolean =>
  ![undefined, null, 'won', 'cleared'].includes(state[state.playing]?.known.outcome);

export const hasDied = (before: State, after: State): boolean =>
  isLost(after) && before[after.playing]?.known.outcome === null;

/** A question, most often for yes or no, that stands in front of the game's own, for one exchange. */
export type Offer = CommonOffer | GameOffer;

/** What there is to play, in the order of the menu. Each is a topic of the rules too. */
export const PLAYABLE = ['hunt', 'daily', 'expedition', 'labyrinth', 'contest'] as const;
export type Playable = (typeof PLAYABLE)[number];

export type CommonOffer =
  | { readonly kind: 'erase' }
  /** To erase only the present hunter. */
  | { readonly kind: 'afresh' }
  /** Who is playing, how many will play a contest, and which game of the menu. */
  | { readonly kind: 'who' | 'how-many' | 'which-game' }
  | { readonly kind: 'play'; readonly topic: Playable }
  /** To take back a take-back, when that would bring back a death. */
  | { readonly kind: 'lose-again' }
  | { readonly kind: 'take-back-death' };

export const isCommonOffer = (offer: Offer): offer is CommonOffer => !Object.hasOwn(offer, 'game');

/** How to take back the last turn that changed anything. */
export interface Undo {
  /** The intent that was heard, so that the log can name what was misheard. */
  readonly intent: string | null;
  /** The places in the state that it changed. */
  readonly paths: readonly Path[];
  /** What was in them, as a JSON list. A long one is deflated, and in base 64. */
  readonly values: string;
  /** How many results it added to the record, and the record without them. Null if none. */
  readonly scoring: { readonly results: number; readonly record: Scores } | null;
  /** The offer that it ended on. Any other has been raised since. */
  readonly offer: Offer | null;
  readonly kind: 'turn' | 'death' | 'take-back';
  /** How to take back the death that came just before, as a protest at one is easily heard as "no". */
  readonly death: Omit<Undo, 'death'> | null;
}

/** The thread of the conversation. It ends with the Alexa session, and is never saved. */
export interface Talk {
  readonly offer: Offer | null;
  /** Misunderstandings in a row. */
  readonly slips: number;
  readonly waited: boolean;
  /** Whether the notebook was just consulted, or a level just revealed, so that a screen shows it. */
  readonly notebook: boolean;
  /** Whether the last news was of a shot or a blow, so that "again" may mean another. */
  readonly struck: boolean;
  readonly undo: Undo | null;
}

export const BLANK_TALK: Talk = {
  offer: null,
  slips: 0,
  waited: false,
  notebook: false,
  struck: false,
  undo: null,
};

export function withPlayer(state: State, change: Partial<Player>): State {
  return { ...state, player: { ...state.player, ...change } };
}

/** The only way to change the record, so that storage can replay the change if it must. */
export function recorded(state: State, result: Result): State {
  const results = [...(state.results ?? []), result];
  return { ...state, record: withResult(state.record, result), results };
}
