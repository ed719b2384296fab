import type { Warning } from '../caves';
import type { CavesByWarning, Secret as LevelSecret } from '../levels/hazards';
import type { CaveMap } from '../levels/map';
import type { Counts } from '../levels/plan';

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

export const GEMS = { quietStep: 1, cleverStep: 3, hazard: -2, hit: 3, miss: -2 } as const;

export const ASKINGS = ['step', 'shot', 'next-round'] as const;

/** All that the party has heard. Players go by their seats, from 0. */
export interface Known {
  readonly round: number;
  readonly turn: number;
  /** At `step` a player steps or shoots, and at `shot` they shoot or pass. Null when it is over. */
  readonly asking: (typeof ASKINGS)[number] | null;
  readonly outcome: 'won' | null;
  readonly gems: readonly number[];
  /** The seats for which the skill reasons aloud. */
  readonly helped: readonly number[];
  /** Whether a mishap was taken back this turn, after which no move earns more than a quiet step. */
  readonly peeked: boolean;

  readonly cave: number;
  readonly exits: readonly number[];
  readonly warnings: readonly Warning[];
  readonly counts: Counts;
  readonly map: CaveMap;
  readonly visited: readonly number[];
  /** The visited caves that gave each warning, and the caves where a hazard has been met. */
  readonly warned: CavesByWarning;
  readonly found: CavesByWarning;
  /** Caves that an arrow has found no Wumpus in. */
  readonly missed: readonly number[];
  /** The cave that the arrow just shot came from, and the one that it went into. */
  readonly flight: readonly number[];
}

export type Secret = Pick<LevelSecret, 'wumpuses' | 'pits' | 'bats' | 'map' | 'luck'>;

export interface Contest {
  readonly known: Known;
  readonly secret: Secret;
}

export type Move = { readonly kind: 'step' | 'shoot'; readonly cave: number };

/** What came of a move. Its gems are `GEMS[kind]`, unless that would go below zero. */
export type ContestEvent =
  | { readonly kind: 'quietStep' | 'cleverStep' | 'hit' | 'miss' }
  | { readonly kind: 'hazard'; readonly hazard: Warning };

/** So that each player leads equally often. */
export const roundsOf = ({ gems }: Known): number => (gems.length === 3 ? 3 : 4);

/** The seats with the most gems. */
export const leadersOf = ({ gems }: Known): number[] =>
  gems.flatMap((held, seat) => (held === Math.max(...gems) ? seat : []));
