import { intentOf } from '../input';
import type { Input } from '../input';
import { line } from '../lines';
import type { Player, TimeZone } from '../player';
import { tell } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { withPlayer } from '../state';
import type { State } from '../state';

const MS_A_MINUTE = 60_000;
const MS_A_DAY = 86_400_000;
/** How far a daily can be behind the date and still matter, in any zone and with a day forgiven. */
const MOST_DAYS_BEHIND = 3;
const MOST_DAYS_BETWEEN_ZONES = 2;

/** The date in days since 1970. With no zone, it is UTC's. */
export function dayAt(time: number, zone: TimeZone | null): number {
  return Math.floor((time + (zone?.offset ?? 0) * MS_A_MINUTE) / MS_A_DAY);
}

/** Remembers the zone, and the date of a move, which may skip one of the player's days or repeat one. */
export function withZone(state: State, zone: TimeZone, now: number): State {
  const { zone: before, movedEast, movedWest } = state.player;
  const isDaylightSaving = zone.name !== null && zone.name === before?.name;
  const hasDates = state.record.dailyBegun !== null;
  const shift = hasDates ? zone.offset - (before?.offset ?? 0) : 0;
  return withPlayer(state, {
    zone,
    movedEast: shift > 0 && !isDaylightSaving ? dayAt(now, zone) : movedEast,
    movedWest: shift < 0 ? dayAt(now, zone) : movedWest,
  });
}

/** The last day that still follows `day`: the next one, or after a move east the one after. */
export function lastDayAfter(day: number, { movedEast }: Player): number {
  return day + (day < (movedEast ?? -Infinity) ? 2 : 1);
}

/** Whether the reply depends on the player's own date, so that their zone is worth asking for. */
export function needsDate({ record }: State, now: number, input: Input): boolean {
  const intent = intentOf(input);
  if (intent === 'DailyIntent' || intent === 'ResultIntent' || intent === 'StandingsIntent')
    return true;
  const mayHaveStreak = dayAt(now, null) - (record.dailyFinished ?? -Infinity) <= MOST_DAYS_BEHIND;
  return mayHaveStreak && [null, 'StatsIntent', 'StreakIntent', 'HouseholdIntent'].includes(intent);
}

/** Whether the day has yet to come, and no move west explains why the player has met it. */
export function isFromWrongClock({ state, today }: Scene, day: number): boolean {
  const moved = state.player.movedWest ?? Infinity;
  return day > today && !(moved <= today && day <= moved + MOST_DAYS_BETWEEN_ZONES);
}

/** Whether today's scored try is still to be had. Days only go forward, whatever the zone does. */
export function isDailyOpen(scene: Scene): boolean {
  const begun = scene.state.record.dailyBegun ?? -Infinity;
  return begun < scene.today || isFromWrongClock(scene, begun);
}

function isInTime({ state, today }: Scene, day: number): boolean {
  return today <= lastDayAfter(day, state.player);
}

/** A daily begun before midnight may be finished the next day. Later, it is just another hunt. */
export const stillCounts = (scene: Scene, day: number): boolean =>
  isInTime(scene, day) && !isFromWrongClock(scene, day);

/** Whether the cave of that day is the one that "today's cave" goes back to. */
export const isCurrent = (scene: Scene, day: number): boolean =>
  day >= scene.today && !isFromWrongClock(scene, day);

/** The days in the streak, or 0 if it can no longer be carried on. */
export function dailyStreakOf(scene: Scene): number {
  const { record, wumpus, player } = scene.state;
  if (record.dailyFinished === null) return 0;
  const pending = wumpus?.scored && wumpus.known.outcome === null ? wumpus.daily : null;
  const follows = pending !== null && pending <= lastDayAfter(record.dailyFinished, player);
  const isAlive = isInTime(scene, record.dailyFinished) || (follows && isInTime(scene, pending));
  return isAlive ? record.dailyStreak : 0;
}

/** Says that the streak has ended, the first time only. */
export function endedStreak(scene: Scene): Reply {
  const { state, storeUnavailable } = scene;
  const { dailyFinished, dailyStreak } = state.record;
  const isNews = dailyStreak > 0 && state.player.endedStreak !== dailyFinished;
  if (storeUnavailable || !isNews || dailyStreakOf(scene) > 0) return tell(state);
  return tell(
    withPlayer(state, { endedStreak: dailyFinished }),
    line('wumpus.streakEnded', dailyStreak),
  );
}

/** It goes by the clock and not the date, so it is once a day at most with no need of the zone. */
export function mayMentionDaily(scene: Scene): boolean {
  const { state, now, today } = scene;
  const isDue = Math.abs(now - (state.player.dailyMentioned ?? -Infinity)) >= MS_A_DAY;
  return isDue && isDailyOpen(scene) && state.wumpus?.daily !== today;
}
