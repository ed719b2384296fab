import type { Hunt, Known, Secret } from '../../games/wumpus/state';
import type { CaveSystem } from '../../games/wumpus/systems';
import type { Aim, CavePhase } from '../caves/aim';

export const HUNT_LESSONS = ['hunt', 'miss'] as const;

export interface HuntGame extends Hunt {
  readonly aim: Aim | null;
  /** False for a deal that the player has seen before. */
  readonly scored: boolean;
  readonly hinted: boolean;
  /** The day, counted from 1970, whose shared deal this is. */
  readonly daily: number | null;
  /** Whether the player has been told where everything was. */
  readonly revealed: boolean;
}

export type HuntDeal = 'same' | 'daily' | CaveSystem;

export type HuntOffer = { readonly game: 'wumpus' } & (
  | { readonly kind: 'deal-hunt'; readonly deal: HuntDeal }
  | { readonly kind: 'walk'; readonly route: readonly number[] }
);

export type HuntPhase =
  | CavePhase
  /** Over, with the hazards still secret in case of a replay. */
  | { readonly name: 'lost' }
  | { readonly name: 'finished' };

export interface HuntView extends Pick<HuntGame, 'aim' | 'scored' | 'daily'> {
  readonly game: 'wumpus';
  readonly phase: HuntPhase['name'];
  readonly known: Known;
  /** Where everything was, once the player has been told. */
  readonly revealed: Pick<Secret, 'wumpus' | 'pits' | 'bats'> | null;
}
