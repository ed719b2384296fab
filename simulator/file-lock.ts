import { rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import lockfile from 'proper-lockfile';

/** A lock this old was left by a process that was killed. The library allows no less. */
const STALE_MS = 2000;
const PAUSE_MS = 10;

/**
 * Runs `work` while no other process does so for `path`. The work is synchronous, so the lock is
 * held for an instant, and never across a pause in which Ctrl-C could be handled.
 */
export async function whileLocked<T>(path: string, signal: AbortSignal, work: () => T): Promise<T> {
  while (!signal.aborted) {
    const release = tryLock(path);
    if (release) {
      try {
        return work();
      } finally {
        release();
      }
    }
    clearIfPostdated(`${path}.lock`);
    await sleep(PAUSE_MS);
  }
  throw new Error(`Gave up waiting for the lock on ${path}.`);
}

/** After the clock is put back, a lock that was left behind would look fresh until it caught up. */
function clearIfPostdated(lock: string): void {
  const dated = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (dated > Date.now() + STALE_MS) rmSync(lock, { recursive: true, force: true });
}

function tryLock(path: string): (() => void) | undefined {
  try {
    return lockfile.lockSync(path, { realpath: false, stale: STALE_MS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ELOCKED') return undefined;
    throw error;
  }
}
