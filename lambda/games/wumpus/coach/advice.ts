import type { Warning } from '../../caves';

export interface ShotOdds {
  readonly hit: number;
  /** Of missing and then being eaten. A miss with the last arrow loses either way. */
  readonly eaten: number;
}

/** Why to walk. `cave` is always the route's last, and only `least-risk` is a gamble. */
export type WalkReason =
  /** `witness` has a tunnel to `cave` and gives no warning at all, so `cave` is clear. */
  | { readonly kind: 'no-warnings'; readonly cave: number; readonly witness: number }
  /** `warning` was sensed next to `cave`, but not in `witness`, which also leads to it. */
  | {
      readonly kind: 'warning-absent';
      readonly cave: number;
      readonly witness: number;
      readonly warning: Warning;
    }
  /** No one clue clears `cave`, but together they rule out every danger. */
  | { readonly kind: 'ruled-out'; readonly cave: number }
  /** He has been startled since the player stood in `cave`, so a sniff there will tell more. */
  | { readonly kind: 'sniff-again'; readonly cave: number }
  /** From `cave`, one arrow can pass through all the `targets`, the only places he can be. */
  | { readonly kind: 'get-in-range'; readonly cave: number; readonly targets: readonly number[] }
  /** Nothing more can be learned safely, and a shot from `cave`, with these odds, is better. */
  | ({ readonly kind: 'better-shot'; readonly cave: number } & ShotOdds)
  /** Nothing more can be learned safely. `death` includes a bad landing after a ride. */
  | {
      readonly kind: 'least-risk';
      readonly cave: number;
      readonly death: number;
      readonly bats: number;
    };

/** Why to shoot. Only `best-chance` is a gamble. */
export type ShotReason =
  /** He was smelled in both `witnesses`, and `cave` is the only one that both lead to. */
  | {
      readonly kind: 'smells-meet';
      readonly cave: number;
      readonly witnesses: readonly [number, number];
    }
  /** The clues together leave only `cave`. */
  | { readonly kind: 'only-place'; readonly cave: number }
  /** He is in one of two or more `targets`, and the arrow passes through them all. */
  | { readonly kind: 'covers-all'; readonly targets: readonly number[] }
  /** Nothing more can be learned safely, and this shot is the best gamble. */
  | ({ readonly kind: 'best-chance' } & ShotOdds);

export type Advice =
  /** One or more caves. All but the last are visited and certainly safe. */
  | { readonly kind: 'walk'; readonly route: readonly number[]; readonly reason: WalkReason }
  /** A connected path that never comes back to the player. */
  | { readonly kind: 'shoot'; readonly path: readonly number[]; readonly reason: ShotReason };
