import { nextRank, rankOf, STARS_FOR_RANK } from '../../games/expedition/stars';
import { SPOONS_IN_A_SET } from '../../games/expedition/things';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import { totalStars } from './scores';
import type { ExpeditionScores } from './scores';

export const spoonsLine = ({ spoons }: ExpeditionScores): Line[] =>
  when(spoons > 0, line('expedition.spoonsHome', spoons, spoons >= SPOONS_IN_A_SET));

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
    ...when(scores.home.length > 0, line('expedition.thingsHome', scores.home.length)),
    ...spoonsLine(scores),
    ...when(scores.hard > 0, line('expedition.hardRecord', scores.hard)),
  ];
}
