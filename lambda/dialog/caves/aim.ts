/** A shot being put together. `count` is null until the player has said how many caves. */
export interface Aim {
  readonly count: number | null;
  readonly path: readonly number[];
  /** The player asked only to aim, so even a shot next door is read back. */
  readonly onlyAiming?: true;
  /** The skill found the path, through caves known to be empty, so only its end is read back. */
  readonly routed?: true;
}

export const NO_PATH: Aim = { count: null, path: [] };
export const ONLY_AIMING: Aim = { count: 1, path: [], onlyAiming: true };

/** A whole shot, awaiting "yes". */
export const aimedAlong = (path: readonly number[]): Aim => ({ count: path.length, path });

/** Where a live game of numbered caves stands. */
export type CavePhase =
  | { readonly name: 'exploring' }
  | { readonly name: 'counting' }
  | { readonly name: 'aiming'; readonly count: number; readonly path: readonly number[] }
  | { readonly name: 'confirming'; readonly path: readonly number[] };

export function cavePhaseOf(aim: Aim | null): CavePhase {
  if (aim === null) return { name: 'exploring' };
  const { count, path } = aim;
  if (count === null) return { name: 'counting' };
  return path.length < count ? { name: 'aiming', count, path } : { name: 'confirming', path };
}
