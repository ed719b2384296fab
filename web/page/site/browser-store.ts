import { isSameJson } from '../../../lambda/dialog/json';
import { ConflictError, follows } from '../../../lambda/storage/store';
import type { Erasure, Json, Store } from '../../../lambda/storage/store';
import { recordIn, textOf } from '../../../simulator/save-text';
import type { StorageTrouble } from '../host';

const TABLE = 'saves';
const KEY = 'player';
/** Safari has been reported never to answer a request to open a database. */
const PATIENCE_MS = 3000;

const TROUBLES: Partial<Record<string, StorageTrouble>> = {
  QuotaExceededError: 'storageFull',
  TimeoutError: 'storageSilent',
};

/** All that is kept, as one value. A record is kept as the text of the terminal's file. */
interface Kept {
  readonly text?: string;
  readonly setAside?: readonly string[];
  readonly erasure?: Erasure;
}

/** Gives what to keep from now on, or null to keep nothing. */
type Update = (kept: Kept) => Kept | null;

export interface BrowserStore extends Store {
  /** What went wrong the last time that the storage was written to, or couldn't be read. */
  trouble(): StorageTrouble | null;
  text(): Promise<string | null>;
  /** Stores the record, whatever was there. */
  overwrite(record: Json): Promise<void>;
}

const recordOf = ({ text }: Kept): Json =>
  text === undefined ? {} : recordIn(new TextEncoder().encode(text));

function openDatabase(name: string): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("The storage can't be opened."));
  });
}

/** Reads and perhaps changes what is kept, in one transaction. */
function transact(database: IDBDatabase, change?: Update): Promise<Kept> {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, change ? 'readwrite' : 'readonly');
    const table = transaction.objectStore(TABLE);
    const read = table.get(KEY);
    const kept = (): Kept => (read.result as Kept | undefined) ?? {};
    read.onsuccess = () => {
      try {
        const next = change?.(kept());
        if (next === null) table.delete(KEY);
        else if (next) table.put(next, KEY);
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
      }
    };
    transaction.oncomplete = () => resolve(kept());
    transaction.onabort = () => reject(transaction.error ?? new Error('The storage gave up.'));
  });
}

/** One player's record in IndexedDB. Unlike localStorage it has transactions, which tabs take in turn. */
export function createBrowserStore(name: string): BrowserStore {
  let trouble: StorageTrouble | null = null;
  /** Whether a call has run out of time and is still unanswered, so that no other need wait. */
  let isStuck = false;

  async function openAndTransact(change?: Update): Promise<Kept> {
    // Opened afresh each time, as a browser may close a connection while the page sleeps.
    const database = await openDatabase(name);
    return transact(database, change).finally(() => database.close());
  }

  function inTime(change?: Update): Promise<Kept> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => reject(new DOMException('The storage is silent.', 'TimeoutError'));
      if (isStuck) return giveUp();
      const timer = setTimeout(() => {
        isStuck = true;
        giveUp();
      }, PATIENCE_MS);
      void openAndTransact(change)
        .then(resolve, reject)
        .finally(() => {
          clearTimeout(timer);
          isStuck = false;
        });
    });
  }

  async function use(change?: Update): Promise<Kept> {
    try {
      const kept = await inTime(change);
      if (change) trouble = null;
      return kept;
    } catch (error) {
      const cause = error instanceof DOMException ? error.name : '';
      if (!(error instanceof ConflictError)) trouble = TROUBLES[cause] ?? 'storageBlocked';
      throw error;
    }
  }

  return {
    read: async () => recordOf(await use()),

    async write(_id, record) {
      await use((kept) => {
        if (follows(record, recordOf(kept))) return { ...kept, text: textOf(record) };
        throw new ConflictError();
      });
    },

    async erase() {
      // A browser that is out of room refuses even a small write, but it allows a deletion.
      await use(({ erasure }) => ({ erasure })).catch(() => use(() => null));
    },

    async repair(_id, damaged, record) {
      await use((kept) => {
        const { text, setAside = [] } = kept;
        if (text === undefined || !isSameJson(recordOf(kept), damaged)) {
          throw new ConflictError();
        }
        return { ...kept, text: textOf(record), setAside: [...setAside, text] };
      });
      return `the IndexedDB database "${name}"`;
    },

    async noteErasure(_id, erasure) {
      await use((kept) => ({ ...kept, erasure }));
    },
    lastErasure: async () => (await use()).erasure ?? null,

    trouble: () => trouble,
    text: async () => (await use()).text ?? null,
    async overwrite(record) {
      await use((kept) => ({ ...kept, text: textOf(record) }));
    },
  };
}
