import type { Known } from './state';

export const STARS_A_DEPTH = 3;

export const isClean = ({ aided, guessed }: Known): boolean => !aided && !guessed;

/** One for clearing the depth, one for doing it with no help and no guess, and one for the rescue. */
export function starsEarned(known: Known): number {
  return known.outcome === 'cleared' ? 1 + Number(isClean(known)) + Number(known.rescued) : 0;
}

export const RANKS = [
  'novice',
  'torchbearer',
  'caver',
  'tracker',
  'pathfinder',
  'master',
  'legend',
] as const;
export type Rank = (typeof RANKS)[number];

/** Counting the best result at each depth. A flawless descent makes a master. */
export const STARS_FOR_RANK: Readonly<Record<Rank, number>> = {
  novice: 0,
  torchbearer: 4,
  caver: 10,
  tracker: 17,
  pathfinder: 24,
  master: 30,
  legend: 50,
};

export function rankOf(stars: number): Rank {
  return RANKS.filter((rank) => stars >= STARS_FOR_RANK[rank]).at(-1) ?? 'novice';
}

export function nextRank(stars: number): Rank | null {
  return RANKS.find((rank) => stars < STARS_FOR_RANK[rank]) ?? null;
}
