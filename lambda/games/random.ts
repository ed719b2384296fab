/**
 * Seeded chance for every game. The generator's whole state is one 32-bit number, kept in the
 * saved game, so this algorithm is part of the save format and must not change.
 */
export interface Dice {
  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number;
  pick<T>(choices: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
  /** What to keep so that `createDice` carries on from here. */
  luck(): number;
}

export const MAX_SEED = 0xffff_ffff;

const GOLDEN_RATIO_STEP = 0x9e37_79b9;

/** MurmurHash3's finaliser: neighbouring inputs give unrelated outputs. */
function scramble(input: number): number {
  const once = Math.imul(input ^ (input >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function createDice(luck: number): Dice {
  // Signed, because V8 keeps those numbers without allocating.
  let counter = luck | 0;
  const below = (limit: number): number => {
    counter = (counter + GOLDEN_RATIO_STEP) | 0;
    return Math.floor((scramble(counter) / (MAX_SEED + 1)) * limit);
  };
  return {
    below,
    pick<T>(choices: readonly T[]): T {
      if (choices.length === 0) throw new RangeError('Nothing to pick from');
      return choices[below(choices.length)] as T;
    },
    shuffle<T>(items: readonly T[]): T[] {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const moved = shuffled[last] as T;
        shuffled[last] = shuffled[other] as T;
        shuffled[other] = moved;
      }
      return shuffled;
    },
    luck: () => counter >>> 0,
  };
}

/** A 32-bit digest of any text, fit for a seed or a fingerprint but not for secrets. */
export function digest(text: string): number {
  let hash = GOLDEN_RATIO_STEP;
  for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at));
  return hash;
}
