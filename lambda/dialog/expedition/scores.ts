/** The deepest depth whose stars are kept, which bounds the record's size. */
export const STARRED_DEPTHS = 30;

export interface ExpeditionScores {
  /** The deepest depth reached, or 0. */
  readonly deepest: number;
  /** The most stars earned at each depth, from the first on. */
  readonly stars: readonly number[];
}

export const NO_EXPEDITION_SCORES: ExpeditionScores = { deepest: 0, stars: [] };

/** A depth reached, or with stars a depth cleared. */
export interface DepthResult {
  readonly kind: 'depth';
  readonly depth: number;
  readonly stars: number;
}

export const bestAt = ({ stars }: ExpeditionScores, depth: number): number => stars[depth - 1] ?? 0;

export const totalStars = ({ stars }: ExpeditionScores): number =>
  stars.reduce((total, each) => total + each, 0);

export function withDepth(scores: ExpeditionScores, result: DepthResult): ExpeditionScores {
  const deepest = Math.max(scores.deepest, result.depth);
  if (result.stars === 0 || result.depth > STARRED_DEPTHS) return { ...scores, deepest };
  const stars = Array.from({ length: Math.max(scores.stars.length, result.depth) }, (_, at) =>
    Math.max(bestAt(scores, at + 1), at + 1 === result.depth ? result.stars : 0),
  );
  return { deepest, stars };
}
