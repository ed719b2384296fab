import type { Input } from './input';
import type { Player, TimeZone } from './player';
import type { State } from './state';
import { withPlayer } from './turn';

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
export function needsDate(state: State, now: number, input: Input, arriving: boolean): boolean {
  const intent = input.kind === 'launch' ? null : input.said.intent;
  if (intent === 'DailyIntent') return true;
  const { dailyFinished } = state.record;
  const mayHaveStreak = dayAt(now, null) - (dailyFinished ?? -Infinity) <= MOST_DAYS_BEHIND;
  return mayHaveStreak && (intent === 'StatsIntent' || (arriving && intent === null));
}
