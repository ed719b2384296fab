import { WARNINGS } from '../caves';
import type { Warning } from '../caves';
import type { CaveMap } from './map';
import type { Counts } from './plan';

export type CavesByWarning = Readonly<Record<Warning, readonly number[]>>;

export interface Secret {
  readonly wumpuses: readonly number[];
  readonly pits: readonly number[];
  readonly bats: readonly number[];
  readonly waterfalls: readonly number[];
  /** The stolen thing's cave, until it is rescued. */
  readonly thing: number | null;
  /** Where the bats land on the far side of a chasm. */
  readonly landing: number | null;
  readonly map: CaveMap;
  readonly luck: number;
}

export const NO_CAVES_BY_WARNING: CavesByWarning = { smell: [], draft: [], bats: [] };

export function countOf({ wumpuses, pits, bats }: Counts, kind: Warning): number {
  return { smell: wumpuses, draft: pits, bats }[kind];
}

export type Hazards = Pick<Secret, 'wumpuses' | 'pits' | 'bats'>;

export function hazardsOf({ wumpuses, pits, bats }: Hazards): CavesByWarning {
  return { smell: wumpuses, draft: pits, bats };
}

export function hazardIn(secret: Hazards, cave: number): Warning | null {
  return WARNINGS.find((kind) => hazardsOf(secret)[kind].includes(cave)) ?? null;
}

/** What is sensed in a cave with these exits. */
export const warningsBeside = (secret: Hazards, exits: readonly number[]): Warning[] =>
  WARNINGS.filter((kind) => hazardsOf(secret)[kind].some((hazard) => exits.includes(hazard)));

/** What is known of a level, once the player has been told where everything was. */
export const revealedIn = <Known>(known: Known, secret: Hazards & Pick<Secret, 'map'>): Known => ({
  ...known,
  map: secret.map,
  found: hazardsOf(secret),
});
