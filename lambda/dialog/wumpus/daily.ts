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

/** The date in days since 1970. With no zone, it is UTC's. */
export function dayAt(time: number, zone: TimeZone | null): number {
  return Math.floor((time + (zone?.offset ?? 0) * MS_A_MINUTE) / MS_A_DAY);
}

/** Remembers the zone, and the date of a move east, which may have skipped one of the player's days. */
export function withZone(state: State, zone: TimeZone, now: number): State {
  const { zone: before, movedEast } = state.player;
  const isDaylightSaving = zone.name !== null && zone.name === before?.name;
  const hasDates = state.record.dailyBegun !== null;
  const skips = hasDates && !isDaylightSaving && zone.offset > (before?.offset ?? 0);
  return withPlayer(state, { zone, movedEast: skips ? dayAt(now, zone) : movedEast });
}

/** The last day that still follows `day`: the next one, or after a move east the one after. */
export function lastDayAfter(day: number, { movedEast }: Player): number {
  return day + (day < (movedEast ?? -Infinity) ? 2 : 1);
}

/** Whether the reply depends on the player's own date, so that their zone is worth asking for. */
export function needsDate({ record }: State, now: number, input: Input): boolean {
  const intent = input.kind === 'launch' ? null : input.said.intent;
  if (intent === 'DailyIntent') return true;
  const mayHaveStreak = dayAt(now, null) - (record.dailyFinished ?? -Infinity) <= MOST_DAYS_BEHIND;
  return mayHaveStreak && (intent === null || intent === 'StatsIntent');
}

/** Whether today's scored try is still to be had. Days only go forward, whatever the zone does. */
export function isDailyOpen({ state, today }: Scene): boolean {
  return (state.record.dailyBegun ?? -Infinity) < today;
}

/** A daily begun before midnight may be finished the next day. Later, it is just another hunt. */
export function isInTime({ state, today }: Scene, day: number): boolean {
  return today <= lastDayAfter(day, state.player);
}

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
  const isDue = now - (state.player.dailyMentioned ?? -Infinity) >= MS_A_DAY;
  return isDue && isDailyOpen(scene) && state.wumpus?.daily !== today;
}
