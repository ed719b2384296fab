import type { Warning } from '../../caves';
import { cavesIn } from '../../deduction/cave-set';
import type { Known } from '../state';
import { safeStep } from './advice';
import { findingsOf } from './clues';
import { assess, reasonAbout } from './reasons';
import type { Assessment, Reason } from './reasons';

/** The clue that would have saved the player and, if they had to guess, what was safe instead. */
export interface Mistake {
  readonly reason: Reason;
  readonly instead: Assessment | null;
}

const GUESSES: readonly Reason['kind'][] = ['suspect', 'waterfall', 'unsensed'];

/** `known` is as it was before the fatal step or shot into `cave`. */
export function mistakeOf(known: Known, hazard: Warning, cave: number): Mistake {
  const [placed] = cavesIn(findingsOf(known).smell.placed);
  const reason = reasonAbout(known, hazard, cave);
  if (!GUESSES.includes(reason.kind)) return { reason, instead: null };
  if (placed !== undefined) return { reason, instead: assess(known, placed) };
  const safe = safeStep(known);
  return { reason, instead: safe === null ? null : assess(known, safe) };
}
