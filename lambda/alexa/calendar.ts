import type { RequestEnvelope } from 'ask-sdk-model';
import type { Input } from '../dialog/input';
import type { TimeZone } from '../dialog/player';
import type { Scene } from '../dialog/scene';
import type { State } from '../dialog/state';
import { dayAt, needsDate, withZone } from '../dialog/wumpus/daily';

/** Finds the player's zone at `time`, or gives null. `remembered` names the last one found. */
export type FindTimeZone = (
  envelope: RequestEnvelope,
  time: number,
  remembered: string | null,
  report: (fault: unknown) => void,
) => Promise<TimeZone | null>;

/** For the terminal and the page, where the player sits at the computer that runs the skill. */
export const computerTimeZone: FindTimeZone = (_, time) =>
  Promise.resolve({ name: null, offset: 0 - new Date(time).getTimezoneOffset() });

/** The time and the player's date, and the state with any zone that was found remembered. */
export type Calendar = (
  state: State,
  input: Input,
) => Promise<Pick<Scene, 'state' | 'now' | 'today'>>;

/** One request's calendar. It looks for the zone only when today's cave needs it, and only once. */
export function calendarFor(
  envelope: RequestEnvelope,
  findTimeZone: FindTimeZone | undefined,
  report: (fault: unknown) => void,
): Calendar {
  const stamped = Date.parse(envelope.request?.timestamp);
  const now = Number.isNaN(stamped) ? Date.now() : stamped;
  let finding: Promise<TimeZone | null> | undefined;
  return async (before, input) => {
    if (needsDate(before, now, input)) {
      finding ??= findTimeZone?.(envelope, now, before.player.zone?.name ?? null, report);
    }
    const zone = await finding;
    const state = zone ? withZone(before, zone, now) : before;
    return { state, now, today: dayAt(now, state.player.zone) };
  };
}
