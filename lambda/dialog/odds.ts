/** A chance as it is spoken, such as "about 9 in 10". */
interface Fraction {
  readonly precision: 'exactly' | 'about' | 'under' | 'over';
  readonly part: number;
  readonly whole: number;
}

export interface RoundedOdds extends Fraction {
  /** The same chance out of 100, for a language that speaks in percent. */
  readonly percent: Fraction;
}

/** The simplest fraction near a chance that is strictly between 0 and 1. It is never certain. */
function fractionOf(chance: number): Fraction {
  if (chance < 0.01) return { precision: 'under', part: 1, whole: 100 };
  if (chance > 0.99) return { precision: 'over', part: 99, whole: 100 };
  const tolerance = Math.min(chance, 1 - chance) / 12;
  for (let whole = 2; ; whole++) {
    const part = Math.round(chance * whole);
    const error = Math.abs(part / whole - chance);
    if (error <= tolerance) return { precision: error < 1e-6 ? 'exactly' : 'about', part, whole };
  }
}

function percentOf(chance: number): Fraction {
  if (chance < 0.01 || chance > 0.99) return fractionOf(chance);
  const step = chance > 0.1 && chance < 0.9 ? 5 : 1;
  const part = Math.round((chance * 100) / step) * step;
  return {
    precision: Math.abs(part - chance * 100) < 1e-6 ? 'exactly' : 'about',
    part,
    whole: 100,
  };
}

export const oddsOf = (chance: number): RoundedOdds => ({
  ...fractionOf(chance),
  percent: percentOf(chance),
});
