import type { Contest, Known, Move } from '../../games/contest/state';

/** The rules that are told as they come up, once in a match. */
export const CONTEST_LESSONS = ['steps', 'smell', 'draft', 'bats', 'shots', 'help'] as const;
export type ContestLesson = (typeof CONTEST_LESSONS)[number];

export interface ContestGame extends Contest {
  /** A shot names only its target, so none is ever put together. */
  readonly aim: null;
  readonly explained: readonly ContestLesson[];
}

export type ContestOffer = { readonly game: 'contest' } & (
  | { readonly kind: 'contest-move'; readonly move: Move }
  /** Which cave to shoot into, so that a bare number is no step. */
  | { readonly kind: 'contest-target' }
  | { readonly kind: 'new-match'; readonly players: number }
);

export interface ContestView {
  readonly game: 'contest';
  readonly phase: NonNullable<Known['asking']> | 'finished';
  readonly known: Known;
}
