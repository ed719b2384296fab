import type { Expedition, Gear, Known } from '../../games/expedition/state';
import type { Aim, CavePhase } from '../caves/aim';
import type { ExpeditionScores } from './scores';

export const EXPEDITION_LESSONS = [
  'expedition',
  'recall',
  'quiet-tunnels',
  'two-warnings',
  'one-kind',
  'stars',
  'arrow',
  'stone',
  'rope',
  'torch',
] as const;

export interface ExpeditionSettings {
  /** Whether the next levels are dealt as hard ones. */
  readonly hard: boolean;
}

export const EXPEDITION_SETTINGS: ExpeditionSettings = { hard: false };

export const hourAt = (now: number): number => Math.floor(now / 3_600_000);

export interface ExpeditionGame extends Expedition {
  readonly aim: Aim | null;
  /** Whether a stone is in hand, awaiting a cave. */
  readonly throwing: boolean;
  /** Whether the first hint has been given in this position, so that the next gives the action. */
  readonly nudged: boolean;
  /** When the last turn was taken, in hours since 1970. */
  readonly playedHour: number;
}

export type ExpeditionOffer = { readonly game: 'expedition' } &
  /** With a `target`, the walk is to within range of it, and ends with the shot lined up. */
  (
    | {
        readonly kind: 'walk';
        readonly route: readonly number[];
        readonly target?: number;
        readonly deadly?: true;
      }
    | { readonly kind: 'take-gear'; readonly gear: Gear | null }
    /** To be told whether a cave is safe, for a star. */
    | { readonly kind: 'judge'; readonly cave: number }
    | { readonly kind: 'set-out'; readonly depth: number }
    /** The two questions after the ending, in this order. */
    | { readonly kind: 'count-stars' | 'go-on' }
  );

export type ExpeditionPhase =
  | CavePhase
  | { readonly name: 'throwing' }
  /** The depth is cleared, and there is gear to choose. */
  | { readonly name: 'choosing' }
  /** Dead, with a torch left. */
  | { readonly name: 'fallen' }
  | { readonly name: 'finished' };

export interface ExpeditionView {
  readonly game: 'expedition';
  readonly phase: ExpeditionPhase['name'];
  readonly known: Known;
  readonly aim: Aim | null;
  readonly scores: ExpeditionScores;
}

/** An expedition lasts as long as its torches, whatever became of the last depth. */
export const goesOn = ({ known }: Expedition): boolean =>
  known.outcome === null || known.outcome === 'cleared' || known.torches > 0;
