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

/** The stored record isn't the one that the writer expected. Nothing was written. */
export class ConflictError extends Error {
  override readonly name = 'ConflictError';
}

/** ask-sdk-core's adapter, keyed by user, with writes that can't overwrite what wasn't seen. */
export interface Store extends PersistenceAdapter {
  /** A consistent read: `{}` if there is no record, `{ unreadable: true }` if it is no record. */
  getAttributes(envelope: RequestEnvelope): Promise<Record<string, unknown>>;
  /** Throws ConflictError unless what is stored is revision `replaces`, in no newer `version`. */
  saveAttributes(envelope: RequestEnvelope, record: Revisioned): Promise<void>;
  /** Erases the record and everything that was set aside. */
  deleteAttributes(envelope: RequestEnvelope): Promise<void>;
  /**
   * Moves a damaged record out of the way, whole, leaving no record. Throws ConflictError if
   * `getAttributes` would no longer give `damaged`.
   */
  setAside(envelope: RequestEnvelope, damaged: Record<string, unknown>): Promise<void>;
}
