import type { Hunt, Known, Secret } from '../../games/wumpus/state';
import type { CaveSystem } from '../../games/wumpus/systems';
import type { Aim, CavePhase } from '../caves/aim';

export const WUMPUS_LESSONS = ['hunt', 'miss', 'hunt-hint'] as const;

/** This game's part of `player`. */
export interface WumpusSettings {
  /** Whether hunts are dealt as in 1973, with no promise of a quiet start. Null until chosen. */
  readonly classic: boolean | null;
  /** The caves of the next hunt. */
  readonly system: CaveSystem;
  /** The days on which the player's time zone last moved east, and west. */
  readonly movedEast: number | null;
  readonly movedWest: number | null;
  /** When today's cave was last mentioned unasked, in milliseconds since 1970. */
  readonly dailyMentioned: number | null;
  /** The last day of the last daily streak that the player was told had ended. */
  readonly endedStreak: number | null;
}

export const WUMPUS_SETTINGS: WumpusSettings = {
  classic: null,
  system: 'dodecahedron',
  movedEast: null,
  movedWest: null,
  dailyMentioned: null,
  endedStreak: null,
};

export interface WumpusGame extends Hunt {
  readonly aim: Aim | null;
  /** False for a deal that the player has seen before. */
  readonly scored: boolean;
  readonly hinted: boolean;
  /** Whether it was won by an arrow that the clues left no way to miss. */
  readonly clean: boolean;
  /** The day, counted from 1970, whose shared deal this is. */
  readonly daily: number | null;
  /** Null for any other hunt, and for a daily that was dealt before there were pars. */
  readonly par: number | null;
  /** Whether the player has been told where everything was. */
  readonly revealed: boolean;
}

/** Whether the player has done nothing in it yet, so that replacing it costs them nothing. */
export function isUntouched({ known, hinted }: WumpusGame): boolean {
  return known.outcome === null && known.turns === 0 && !hinted;
}

export type HuntDeal = 'same' | 'daily' | CaveSystem;

export type WumpusOffer = { readonly game: 'wumpus' } & (
  | { readonly kind: 'deal-hunt'; readonly deal: HuntDeal }
  | { readonly kind: 'walk'; readonly route: readonly number[]; readonly deadly?: true }
);

export type WumpusPhase =
  | CavePhase
  /** Over, with the hazards still secret in case of a replay. */
  | { readonly name: 'lost' }
  | { readonly name: 'finished' };

export interface WumpusView extends Pick<
  WumpusGame,
  'aim' | 'scored' | 'hinted' | 'daily' | 'par'
> {
  readonly game: 'wumpus';
  readonly phase: WumpusPhase['name'];
  readonly known: Known;
  /** Where everything was, once the player has been told. */
  readonly revealed: Pick<Secret, 'wumpus' | 'pits' | 'bats'> | null;
}
