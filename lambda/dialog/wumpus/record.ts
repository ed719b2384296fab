import { LOSSES } from '../../games/wumpus/state';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import type { Scene } from '../scene';
import { dailyStreakOf } from './daily';
import { hasFinishedAHunt } from './scores';
import type { WumpusScores } from './scores';

/** The one thing, if any, worth announcing about a change in the record. */
export function milestone(before: WumpusScores, now: WumpusScores): Line[] {
  if (now.dailyFinished !== before.dailyFinished)
    return [line('wumpus.dailyStreak', now.dailyStreak)];
  if (before.quickestWin !== null && now.quickestWin !== null) {
    if (now.quickestWin < before.quickestWin) return [line('wumpus.quickestYet', now.quickestWin)];
  }
  return when(now.streak > Math.max(1, before.streak), line('wumpus.winsInARow', now.streak));
}

export function wumpusRecord(scene: Scene, isPlaying: boolean): Line[] {
  const { record } = scene.state;
  if (!hasFinishedAHunt(record)) return when(isPlaying, line('wumpus.noRecord'));
  const { wins, hintedWins, losses, quickestWin, cleanKills } = record;
  const suffered = LOSSES.filter((cause) => losses[cause] > 0);
  const days = dailyStreakOf(scene);
  return [
    line('wumpus.wins', wins, hintedWins),
    ...when(cleanKills > 0, line('wumpus.cleanKills', cleanKills)),
    line(
      'wumpus.losses',
      suffered.map((cause) => ({ cause, times: losses[cause] })),
    ),
    ...when(wins > 0, line('wumpus.streaks', record.streak, record.bestStreak)),
    ...(quickestWin === null ? [] : [line('wumpus.quickestWin', quickestWin)]),
    ...when(days > 0, line('wumpus.dailyStreak', days)),
  ];
}
