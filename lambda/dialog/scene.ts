import type { Tally } from '../games/wumpus/tally';
import type { Others } from './household';
import type { Mishearings } from './input';
import type { State, Talk } from './state';

/** All that a reply depends on, apart from what the player said. */
export interface Scene {
  readonly state: State;
  /** Null while they are out of reach. */
  readonly others: Others | null;
  readonly talk: Talk;
  /** Null for a click, a touch or a key, which means what it says. */
  readonly mishearings: Mishearings | null;
  /** Whether a number in what was just said had to be mended, so that it isn't to be trusted. */
  readonly repaired?: boolean;
  /** Null unless the value is a sound state. */
  readonly asState: (value: unknown) => State | null;
  readonly newSeed: () => number;
  /** Whether the seeds were chosen, so that each must go on dealing what it always has. */
  readonly seeded: boolean;
  /** The request's time, in milliseconds since 1970. */
  readonly now: number;
  /** The player's date, in days since 1970. */
  readonly today: number;
  /** Everyone's results in a day's cave. It is read only for a reply that asks, by `tallyDay`. */
  readonly tally: Tally | 'unread' | 'none';
  /** Whether the game would still be there on reopening the skill. */
  readonly saving: boolean;
  /** Whether there may be a saved record that this state didn't come from. */
  readonly storeUnavailable: boolean;
}
