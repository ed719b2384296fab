import type { Warning } from '../caves';
import type { CaveSystem } from './systems';

export const ARROWS = 5;

export const LOSSES = ['eaten', 'fell', 'shot-self', 'out-of-arrows'] as const;
export type Loss = (typeof LOSSES)[number];
export const OUTCOMES = ['won', ...LOSSES] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the player learned about the Wumpus during one stretch in which he lay still. */
export interface Nap {
  /** Caves where the player smelled him. */
  readonly smelled: readonly number[];
  /** Caves where the player stood and smelled nothing. */
  readonly unsmelled: readonly number[];
  /** Caves that the player or an arrow entered without meeting him. */
  readonly empty: readonly number[];
  /** The cave where the player walked in on him, if that is what ended the nap. */
  readonly bumped: number | null;
}

/** Everything that the player has heard, and nothing else. */
export interface Known {
  readonly system: CaveSystem;
  readonly cave: number;
  readonly arrows: number;
  readonly outcome: Outcome | null;
  readonly turns: number;
  readonly warnings: readonly Warning[];
  readonly start: number;
  /** The last other cave that the player stood in. */
  readonly previous: number | null;
  /** Caves that the player has stood in, so they hold neither a pit nor bats. */
  readonly visited: readonly number[];
  /** The visited caves with a draft, and those where bats were heard. */
  readonly drafts: readonly number[];
  readonly squeaks: readonly number[];
  /** Caves that bats carried the player out of. */
  readonly roosts: readonly number[];
  /** Pits that the player fell into, in turns that were taken back. */
  readonly falls: readonly number[];
  /** Oldest first; he was startled once between each and the next. See `wake` for the bound. */
  readonly naps: readonly Nap[];
  /** The cave that the last arrow left, then each cave that it entered. */
  readonly flight: readonly number[];
}

export interface Secret {
  readonly wumpus: number;
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  /** Where the Wumpus began, for a replay. */
  readonly lair: number;
  /** The caves that he has moved to since, each once. Absent until he has moved. */
  readonly haunts?: readonly number[];
  readonly luck: number;
}

export interface Hunt {
  readonly known: Known;
  readonly secret: Secret;
}

export type Command =
  | { readonly kind: 'move'; readonly cave: number }
  | { readonly kind: 'shoot'; readonly path: readonly number[] };

export type Refusal = 'game-over' | 'no-tunnel' | 'bad-path' | 'too-crooked';

/** The first point at which an arrow left its path. */
export interface Stray {
  readonly from: number;
  readonly wanted: number;
  /** Every cave that it entered from then on. */
  readonly flew: readonly number[];
}

export type WumpusEvent =
  | { readonly kind: 'bumped'; readonly cave: number; readonly stayed: boolean }
  | { readonly kind: 'fell'; readonly cave: number }
  | { readonly kind: 'carried'; readonly from: number; readonly to: number }
  | { readonly kind: 'shot'; readonly stray: Stray | null }
  /** `path` is the whole path that was named, though the arrow stopped in `cave`. */
  | { readonly kind: 'hit'; readonly cave: number; readonly path: readonly number[] }
  | { readonly kind: 'shot-self' }
  | { readonly kind: 'missed' }
  | { readonly kind: 'pounced' }
  | { readonly kind: 'out-of-arrows' };

export type Step =
  { readonly hunt: Hunt; readonly events: readonly WumpusEvent[] } | { readonly refusal: Refusal };
