import { nextRank, rankOf, STARS_FOR_RANK } from '../../games/expedition/stars';
import { line } from '../lines';
import type { Line } from '../lines';
import { totalStars } from './scores';
import type { ExpeditionScores } from './scores';

/** The expedition's part of the record, or nothing for a player who has never set out. */
export function expeditionRecord(scores: ExpeditionScores): Line[] {
  if (scores.deepest === 0) return [];
  const stars = totalStars(scores);
  const next = nextRank(stars);
  return [
    line('expedition.expeditionRecord', scores.deepest, stars, rankOf(stars)),
    ...(next === null
      ? []
      : [line('expedition.starsToNextRank', STARS_FOR_RANK[next] - stars, next)]),
  ];
}
