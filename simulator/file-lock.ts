import { rmSync, statSync } from 'node:fs';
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
    clearIfPostdated(`${path}.lock`);
    if (Date.now() >= deadline) throw new Error(`Another process has locked ${path}.`);
    await sleep(PAUSE_MS);
  }
}

/** After the clock is put back, a lock that was left behind would look fresh until it caught up. */
function clearIfPostdated(lock: string): void {
  const dated = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (dated > Date.now() + STALE_MS) rmSync(lock, { recursive: true, force: true });
}

function tryLock(path: string): (() => void) | undefined {
  try {
    return lockSync(path, { realpath: false, stale: STALE_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}
