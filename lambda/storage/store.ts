export type Json = Record<string, unknown>;

/** The fields of a record that a store reads. The rest is JSON that it keeps as it is. */
export interface Revisioned {
  readonly version: number;
  readonly revision: string;
  /** The revision that this one follows, or null if there should be no record yet. */
  readonly replaces: string | null;
}

export interface Erasure {
  /** In milliseconds since 1970. */
  readonly at: number;
  /** Whether the skill was disabled, so that the player has gone for good. */
  readonly disabled: boolean;
}

/** The stored record isn't the one that the writer expected. Nothing was written. */
export class ConflictError extends Error {
  override readonly name = 'ConflictError';
  override readonly message = 'The saved game has changed since it was read.';
}

/** Whether `record` may take the place of `stored`, which is what `read` gives. */
export function follows(record: Revisioned, stored: Json): boolean {
  if (record.replaces === null) return Object.keys(stored).length === 0;
  const { version, revision } = stored;
  return revision === record.replaces && typeof version === 'number' && version <= record.version;
}

/** A few short texts that all the players share, in numbered slots. */
export interface SharedTexts {
  /** Null if the slot is empty. */
  read(slot: number, signal: AbortSignal): Promise<string | null>;
  /** False if the slot no longer holds `seen`. It tries once, so that false means nothing was written. */
  replace(slot: number, seen: string | null, text: string, signal: AbortSignal): Promise<boolean>;
}

/**
 * Keeps one record for each id. All the calls of one request share a signal, which is aborted when
 * the skill stops waiting.
 */
export interface Store {
  /**
   * Gives the latest record, or `{}` if there is none. If what is stored isn't wholly JSON within
   * the limits, `unreadable` holds the reason, beside the parts that could be read.
   */
  read(id: string, signal: AbortSignal): Promise<Json>;
  /** Throws ConflictError unless the record `follows` what is stored. */
  write(id: string, record: Revisioned, signal: AbortSignal): Promise<void>;
  /**
   * Keeps a copy of a damaged record, puts `record` in its place, and says where the copy is.
   * Throws ConflictError if `read` would no longer give `damaged`.
   */
  repair(id: string, damaged: Json, record: Revisioned, signal: AbortSignal): Promise<string>;
  /** Deletes the record and its damaged copies. It must work when the store is full. */
  erase(id: string, signal: AbortSignal): Promise<void>;
  /**
   * The note outlives the record. Without it, a session that began during an outage couldn't tell
   * a new player from one who has since erased everything.
   */
  noteErasure(id: string, erasure: Erasure, signal: AbortSignal): Promise<void>;
  /** What was last noted, unchecked, or null. */
  lastErasure(id: string, signal: AbortSignal): Promise<unknown>;
  /** For the standings. A store that serves one household has none. */
  readonly tallies?: SharedTexts;
}
