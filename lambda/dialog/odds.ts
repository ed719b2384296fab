/** A chance as it is spoken, such as "about 9 in 10". */
export interface Odds {
  readonly precision: 'exactly' | 'about' | 'under' | 'over';
  readonly part: number;
  readonly whole: number;
}

/** The simplest fraction near a chance that is strictly between 0 and 1. It is never certain. */
export function oddsOf(chance: number): Odds {
  if (chance < 0.01) return { precision: 'under', part: 1, whole: 100 };
  if (chance > 0.99) return { precision: 'over', part: 99, whole: 100 };
  const tolerance = Math.min(chance, 1 - chance) / 12;
  for (let whole = 2; ; whole++) {
    const part = Math.round(chance * whole);
    const error = Math.abs(part / whole - chance);
    if (error <= tolerance) return { precision: error < 1e-6 ? 'exactly' : 'about', part, whole };
  }
}
