import type { RequestEnvelope } from 'ask-sdk-model';
import * as v from 'valibot';
import { FORMAT_VERSION } from '../dialog/state';
import type { State } from '../dialog/state';
import { isFromNewerVersion, migrate } from './migrate';
import { parseState } from './schema';
import type { Store } from './store';

/** How long one request waits for the store, over all its calls, to reply within 2 seconds. */
export const PATIENCE_MS = 1700;

export type Stored =
  | { readonly kind: 'record'; readonly state: State; readonly revision: string }
  | { readonly kind: 'nothing' }
  /** A damaged record, which has now been moved out of the way. */
  | { readonly kind: 'set-aside' }
  | { readonly kind: 'newer' }
  | { readonly kind: 'unreachable' };

/** One request's dealings with the store. Nothing here throws, or outlasts PATIENCE_MS. */
export interface TimedStore {
  read(): Promise<Stored>;
  write(
    state: State,
    revision: string,
    replaces: string | null,
  ): Promise<'written' | 'conflict' | 'unreachable'>;
  erase(): Promise<boolean>;
}

const recordSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  revision: v.pipe(v.string(), v.nonEmpty(), v.maxLength(100)),
});

/** By name, as the DynamoDB store is bundled apart with its own copy of the class. */
function isConflict(fault: unknown): boolean {
  return fault instanceof Error && fault.name === 'ConflictError';
}

export function withDeadline(
  store: Store,
  envelope: RequestEnvelope,
  report: (fault: unknown) => void,
): TimedStore {
  const deadline = Date.now() + PATIENCE_MS;

  async function inTime<T>(call: () => Promise<T>): Promise<T> {
    const left = deadline - Date.now();
    const late = (): Error => new Error(`The store gave no answer within ${PATIENCE_MS} ms`);
    if (left <= 0) throw late();
    let timer: NodeJS.Timeout | undefined;
    const expiry = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(late()), left);
    });
    try {
      return await Promise.race([call(), expiry]);
    } finally {
      clearTimeout(timer);
    }
  }

  async function read(): Promise<Stored> {
    try {
      const found = await inTime(() => store.getAttributes(envelope));
      if (Object.keys(found).length === 0) return { kind: 'nothing' };
      if (isFromNewerVersion(found)) return { kind: 'newer' };
      const record = migrate(found);
      const { state, faults } = parseState(record);
      if (faults.length === 0 && v.is(recordSchema, record)) {
        return { kind: 'record', state, revision: record.revision };
      }
      await inTime(() => store.setAside(envelope, found));
      return { kind: 'set-aside' };
    } catch (fault) {
      // Another device got to the damaged record first.
      if (isConflict(fault)) return read();
      report(fault);
      return { kind: 'unreachable' };
    }
  }

  return {
    read,
    async write(state, revision, replaces) {
      try {
        await inTime(() => store.saveAttributes(envelope, { ...state, revision, replaces }));
        return 'written';
      } catch (fault) {
        if (isConflict(fault)) return 'conflict';
        report(fault);
        return 'unreachable';
      }
    },
    async erase() {
      try {
        await inTime(() => store.deleteAttributes(envelope));
        return true;
      } catch (fault) {
        report(fault);
        return false;
      }
    },
  };
}
