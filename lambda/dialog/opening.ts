import { enterGame, openGame } from './active-game';
import { line } from './lines';
import { prepend, when } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { GAME_NAMES, isUnderWay, withPlayer } from './state';
import type { State } from './state';
import {
  dailyStreakOf,
  endedStreak,
  isCurrent,
  isDailyOpen,
  mayMentionDaily,
} from './wumpus/daily';
import { hasFinishedAHunt } from './wumpus/scores';
import { isUntouched } from './wumpus/state';

/** A daily that was only glanced at lapses with its day. One with no par is from an older save. */
function withoutLapsedDaily(scene: Scene): State {
  const { state, today } = scene;
  const { wumpus } = state;
  const hasLapsed = wumpus?.par && isUntouched(wumpus) && !isCurrent(scene, wumpus.daily ?? today);
  return hasLapsed ? { ...state, wumpus: null } : state;
}

/** Whether going to today's cave takes the player away from nothing, and throws nothing away. */
function isFree(state: State): boolean {
  const { wumpus, playing } = state;
  if (isUnderWay(state, playing) && state[playing] !== wumpus) return false;
  return wumpus === null || isUntouched(wumpus);
}

/**
 * The reply to opening the skill, with any news of today's cave. `scene` has no finished game in it,
 * and `saved` is the state as it was.
 */
export function welcome(arrived: Scene, saved: State): Reply {
  if (arrived.storeUnavailable) return openGame(arrived, true);
  const scene = { ...arrived, state: withoutLapsedDaily(arrived) };
  const { state, now } = scene;
  const { record, player } = state;
  const streak = dailyStreakOf(scene);
  if (streak > 0 && isDailyOpen(scene) && isFree(state)) {
    const greeting = [line('welcomeAgain'), line('wumpus.streakSoFar', streak)];
    return prepend(greeting, enterGame(scene, { intent: 'DailyIntent', slots: {} }));
  }
  const ended = endedStreak(scene);
  const hasPlayed =
    hasFinishedAHunt(record) ||
    record.dungeonsWon + record.expedition.deepest > 0 ||
    GAME_NAMES.some((name) => saved[name] && !isUnderWay(saved, name));
  const mentions = hasPlayed && mayMentionDaily(scene);
  const told = withPlayer(ended.state, { dailyMentioned: mentions ? now : player.dailyMentioned });
  const reply = openGame({ ...scene, state: told }, true);
  const news = [...ended.lines, ...when(mentions, line('tip', 'daily'))];
  // After the greeting, so that the exits stay next to the question.
  return { ...reply, lines: [...reply.lines.slice(0, 1), ...news, ...reply.lines.slice(1)] };
}
