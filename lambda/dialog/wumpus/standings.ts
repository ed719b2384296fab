import { dailyNumber } from '../../games/wumpus/daily';
import { isWin, placeOf, sharesOf } from '../../games/wumpus/tally';
import { seenBy } from '../household';
import { line } from '../lines';
import type { Line } from '../lines';
import { tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { HUNTERS } from '../state';
import { dailyStreakOf, isCurrent, isDailyOpen } from './daily';
import type { HomeResult } from './messages';
import type { DailyScore } from './scores';

/** Fewer results than this are no crowd. */
const SMALLEST_CROWD = 20;

/** The one line that a player can tell a friend. */
export const resultLine = ({ day, ...result }: DailyScore): Line =>
  line('wumpus.dailyResult', { number: dailyNumber(day), ...result });

export const resultCard = (score: DailyScore): Reply['card'] => ({
  title: line('wumpus.dailyCardTitle'),
  text: resultLine(score),
});

/** Each hunter who has finished that day's cave, best first. */
export function resultsAtHome({ state, others }: Scene, day: number): HomeResult[] {
  return HUNTERS.flatMap((hunter) => {
    const score = seenBy({ state, others: others ?? {} }, hunter).state.record.lastDaily;
    return score?.day === day ? [{ hunter, ...score }] : [];
  }).sort((a, b) => placeOf(a) - placeOf(b));
}

function crowdLine({ tally }: Scene, own: DailyScore | null): Line {
  const overPar = own?.par && isWin(own) ? own.turns - own.par : null;
  if (typeof tally === 'string') return line('standings.noCrowd', tally, overPar);
  const shares = sharesOf(tally, own);
  return shares.finished < SMALLEST_CROWD
    ? line('standings.noCrowd', 'few', overPar)
    : line('standings.crowd', shares);
}

/** How everyone, and then the household, did in that day's cave. */
export function standingsOn(scene: Scene, day: number): Reply {
  const { hunter, record } = scene.state;
  const own = record.lastDaily?.day === day ? record.lastDaily : null;
  const home = resultsAtHome(scene, day);
  const isShared = home.some((result) => result.hunter !== hunter);
  return {
    ...tell(scene.state, crowdLine(scene, own), ...when(isShared, line('standings.atHome', home))),
    tallyDay: scene.storeUnavailable ? undefined : day,
  };
}

/** After a move west, the player's last result may be of a day that the calendar has yet to reach. */
function todaysScore(scene: Scene): DailyScore | null {
  const { lastDaily } = scene.state.record;
  return lastDaily && isCurrent(scene, lastDaily.day) ? lastDaily : null;
}

export function tellStandings(scene: Scene): Reply {
  const score = todaysScore(scene);
  const unplayed = when(!score && !scene.storeUnavailable, line('standings.noResult'));
  const reply = standingsOn(scene, score?.day ?? scene.today);
  return { ...reply, lines: [...reply.lines, ...unplayed] };
}

export function tellResult(scene: Scene): Reply {
  const { state, storeUnavailable, today } = scene;
  const score = todaysScore(scene);
  if (score) return { ...tell(state, resultLine(score)), card: resultCard(score) };
  if (storeUnavailable) return tell(state, line('recordOutOfReach'));
  const { lastDaily } = state.record;
  const yesterday =
    lastDaily?.day === today - 1 ? [line('standings.yesterday'), resultLine(lastDaily)] : [];
  const isThere = state[state.playing] === state.wumpus && state.wumpus?.daily === today;
  const how = when(isDailyOpen(scene) && !isThere, line('tip', 'daily'));
  return tell(state, line('standings.noResult'), ...yesterday, ...how);
}

export function tellStreak(scene: Scene): Reply {
  const { state, storeUnavailable } = scene;
  if (storeUnavailable) return tell(state, line('recordOutOfReach'));
  const { wins, streak, bestStreak } = state.record;
  const days = dailyStreakOf(scene);
  return tell(
    state,
    days > 0 ? line('wumpus.streakSoFar', days) : line('standings.noStreak'),
    ...when(days > 0 && isDailyOpen(scene), line('standings.stillToPlay')),
    ...when(wins > 0, line('wumpus.streaks', streak, bestStreak)),
  );
}
