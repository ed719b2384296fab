import { setTimeout as sleep } from 'node:timers/promises';
import { lockSync } from 'proper-lockfile';

/** A lock this old was left by a process that was killed. The library allows no less. */
const STALE_MS = 2000;
/** Less than the skill waits for its store, so that no write is made after it has given up. */
const PATIENCE_MS = 1400;
const PAUSE_MS = 10;

/**
 * Runs `work` while no other process does so for `path`. The work is synchronous, so the lock is
 * held for an instant, and never across a pause in which Ctrl-C could be handled.
 */
export async function whileLocked<T>(path: string, work: () => T): Promise<T> {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const release = tryLock(path);
    if (release) {
      try {
        return work();
      } finally {
        release();
      }
    }
    if (Date.now() >= deadline) throw new Error(`Another process has locked ${path}.`);
    await sleep(PAUSE_MS);
  }
}

function tryLock(path: string): (() => void) | undefined {
  try {
    return lockSync(path, { realpath: false, stale: STALE_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}
