import { thingAt, VILLAGE_THINGS } from '../../games/expedition/things';
import type { VillageThing } from '../../games/expedition/things';

/** The deepest depth whose stars are kept, which bounds the record's size. */
export const STARRED_DEPTHS = 30;

export interface ExpeditionScores {
  /** The deepest depth reached, or 0. */
  readonly deepest: number;
  /** The most stars earned at each depth, from the first on. */
  readonly stars: readonly number[];
  /** What has been brought home, in the order of the depths. */
  readonly home: readonly VillageThing[];
  readonly spoons: number;
  /** The deepest hard depth cleared, or 0. */
  readonly hard: number;
}

export const NO_EXPEDITION_SCORES: ExpeditionScores = {
  deepest: 0,
  stars: [],
  home: [],
  spoons: 0,
  hard: 0,
};

/** A depth reached, or with stars a depth cleared. */
export interface DepthResult {
  readonly kind: 'depth';
  readonly depth: number;
  readonly stars: number;
  /** These are only for a depth cleared. */
  readonly rescued?: boolean;
  readonly hard?: boolean;
}

export const bestAt = ({ stars }: ExpeditionScores, depth: number): number => stars[depth - 1] ?? 0;

export const totalStars = ({ stars }: ExpeditionScores): number =>
  stars.reduce((total, each) => total + each, 0);

export const stillMissing = ({ home }: ExpeditionScores): VillageThing[] =>
  VILLAGE_THINGS.filter((thing) => !home.includes(thing));

function starsAfter(scores: ExpeditionScores, { depth, stars }: DepthResult): readonly number[] {
  if (stars === 0 || depth > STARRED_DEPTHS) return scores.stars;
  return Array.from({ length: Math.max(scores.stars.length, depth) }, (_, at) =>
    Math.max(bestAt(scores, at + 1), at + 1 === depth ? stars : 0),
  );
}

export function withDepth(scores: ExpeditionScores, result: DepthResult): ExpeditionScores {
  const brought = result.rescued ? thingAt(result.depth) : null;
  return {
    deepest: Math.max(scores.deepest, result.depth),
    stars: starsAfter(scores, result),
    home: VILLAGE_THINGS.filter((thing) => thing === brought || scores.home.includes(thing)),
    spoons: scores.spoons + Number(brought === 'spoon'),
    hard: Math.max(scores.hard, result.hard ? result.depth : 0),
  };
}
