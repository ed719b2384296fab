import type { PersistenceAdapter } from 'ask-sdk-core';
import type { RequestEnvelope } from 'ask-sdk-model';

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
}

/** Whether `record` may take the place of `stored`, which is what `getAttributes` gives. */
export function follows(record: Revisioned, stored: Json): boolean {
  if (record.replaces === null) return Object.keys(stored).length === 0;
  const { version, revision } = stored;
  return revision === record.replaces && typeof version === 'number' && version <= record.version;
}

/** ask-sdk-core's adapter, keyed by user, with writes that can't overwrite what wasn't seen. */
export interface Store extends PersistenceAdapter {
  /**
   * A consistent read, which gives `{}` if there is no record. If what is stored isn't wholly JSON
   * within the limits, `unreadable` holds the reason, beside the parts that could be read.
   */
  getAttributes(envelope: RequestEnvelope): Promise<Json>;
  /** Throws ConflictError unless the record `follows` what is stored. */
  saveAttributes(envelope: RequestEnvelope, record: Revisioned): Promise<void>;
  /** Erases the record and everything that was set aside. */
  deleteAttributes(envelope: RequestEnvelope): Promise<void>;
  /**
   * Sets a damaged record aside whole, puts `record` in its place, and says where the copy is.
   * Throws ConflictError if `getAttributes` would no longer give `damaged`.
   */
  repair(envelope: RequestEnvelope, damaged: Json, record: Revisioned): Promise<string>;
  /**
   * The note outlives the record. Without it, a session that began during an outage couldn't tell
   * a new player from one who has since erased everything.
   */
  noteErasure(envelope: RequestEnvelope, erasure: Erasure): Promise<void>;
  /** What was last noted, unchecked, or null. */
  lastErasure(envelope: RequestEnvelope): Promise<unknown>;
}
