import * as v from 'valibot';
import type { DailyScore } from '../dialog/wumpus/scores';
import { placeOf, PLACES } from '../games/wumpus/tally';
import type { Tally } from '../games/wumpus/tally';
import type { SharedTexts } from './store';

/** Days share the slots in a ring. At most four days' caves are in play at once. */
const SLOTS = 7;
/** How long a saved turn waits for the standings, and how long a player who has asked for them does. */
const WAIT_MS = 250;
const ASKED_WAIT_MS = 1500;
/** The calls go on after the reply, so that a slow one still counts. */
const GIVE_UP_MS = 5000;

const keptSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    day: v.number(),
    counts: v.pipe(v.array(v.pipe(v.number(), v.safeInteger())), v.length(PLACES)),
  }),
);
type Kept = v.InferOutput<typeof keptSchema>;

const NOBODY: Tally = Array<number>(PLACES).fill(0);
const sum = (one: Tally, other: Tally): number[] =>
  one.map((count, at) => count + (other[at] ?? 0));
const only = (score: DailyScore, count: number): Tally =>
  NOBODY.map((_, place) => (place === placeOf(score) ? count : 0));

/** By slot, the counts that lost a race in this process. They go with its next write, or end with it. */
const WAITING = new WeakMap<SharedTexts, Map<number, Kept>>();

/** The player's last daily result in the store, before and after a write. */
export type ScoreChange = readonly [before: DailyScore | null, after: DailyScore | null];

/** One request's use of one day's tally. */
export interface Standings {
  /** Counts the change, and gives the tally with it, or null if that couldn't be read in time. */
  readonly settle: (change: ScoreChange | undefined, isAsked: boolean) => Promise<Tally | null>;
}

/** Begins to read at once, so that this goes on beside the player's own save. */
export function openStandings(
  tallies: SharedTexts,
  day: number,
  report: (fault: unknown) => void,
): Standings {
  const slot = ((day % SLOTS) + SLOTS) % SLOTS;
  const waiting = WAITING.get(tallies) ?? new Map<number, Kept>();
  WAITING.set(tallies, waiting);
  const countsIn = (kept?: Kept): Tally => (kept?.day === day ? kept.counts : NOBODY);
  const hold = (counts: Tally): void =>
    void waiting.set(slot, { day, counts: sum(countsIn(waiting.get(slot)), counts) });

  const controller = new AbortController();
  const { signal } = controller;
  setTimeout(() => controller.abort(), GIVE_UP_MS).unref();
  const reading = tallies.read(slot, signal).catch(report);

  /** `tell` gets the tally as soon as it is known, which is before the write. */
  async function count(tell: (tally: Tally) => void): Promise<void> {
    const seen = await reading;
    if (seen === undefined) return;
    const parsed = v.safeParse(keptSchema, seen);
    const kept = parsed.success ? parsed.output : undefined;
    const added = countsIn(waiting.get(slot));
    const counts = sum(countsIn(kept), added);
    tell(counts);
    if (added.every((each) => each === 0) || (kept && kept.day > day)) return;
    waiting.delete(slot);
    // A write that fails in any other way may have landed, so it is never made again.
    const text = JSON.stringify({ day, counts });
    if ((await tallies.replace(slot, seen, text, signal).catch(report)) === false) hold(added);
  }

  return {
    settle(change, isAsked) {
      const [before, after] = change ?? [];
      if (before?.day === day) hold(only(before, -1));
      if (after?.day === day) hold(only(after, 1));
      let tally: Tally | null = null;
      return new Promise((resolve) => {
        const timer = setTimeout(() => resolve(tally), isAsked ? ASKED_WAIT_MS : WAIT_MS);
        void count((known) => (tally = known)).finally(() => {
          clearTimeout(timer);
          resolve(tally);
        });
      });
    },
  };
}
