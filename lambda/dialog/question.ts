import { line } from './lines';
import type { Line } from './lines';

/** How a phase asks for its answer. */
export interface Question {
  readonly ask: Line;
  /** What to say before asking again after a silence. */
  readonly reminder: readonly Line[];
  /** What to add after a second misunderstanding. */
  readonly example: Line;
  readonly help: readonly Line[];
  readonly isYesOrNo?: true;
}

export function yesOrNo(ask: Line, help: Line = line('sayYesOrNo')): Question {
  return {
    ask,
    reminder: [line('sayYesOrNo')],
    example: line('sayYesOrNo'),
    help: [help],
    isYesOrNo: true,
  };
}
