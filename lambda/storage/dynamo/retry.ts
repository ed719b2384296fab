import type { OnAbort } from './client';
import { isRetryable } from './errors';

/**
 * A connection that died while Lambda was frozen never answers, so a second attempt begins after
 * this long. The first goes on beside it, as it may only be slow.
 */
export const SECOND_ATTEMPT_MS = 1200;
const MOST_ATTEMPTS = 3;
const PAUSE_MS = 40;

export type Send<T> = (onAbort: OnAbort) => Promise<T>;

/** The calls that make up one of the store's operations, each retried until the signal is aborted. */
export interface Operation {
  call<T>(send: Send<T>): Promise<T>;
  /** If so, a write may have been made by an attempt whose answer was lost. */
  readonly hasRetried: boolean;
}

export function startOperation(signal: AbortSignal): Operation {
  const operation = {
    hasRetried: false,
    call<T>(send: Send<T>): Promise<T> {
      const cleanUps: (() => void)[] = [];
      const later = (milliseconds: number, act: () => void): void => {
        const timer = setTimeout(act, milliseconds);
        cleanUps.push(() => clearTimeout(timer));
      };
      let [begun, failed, isOver] = [0, 0, false];

      return new Promise<T>((resolve, reject) => {
        const attempt = (): void => {
          if (begun === MOST_ATTEMPTS) return;
          if (begun++ > 0) operation.hasRetried = true;
          let abort: (() => void) | undefined;
          cleanUps.push(() => abort?.());
          send((given) => (abort = given))
            .finally(() => (abort = undefined))
            .then(resolve, (error: Error) => {
              if (isOver) return;
              if (++failed === MOST_ATTEMPTS || !isRetryable(error)) reject(error);
              else later(PAUSE_MS * failed, attempt);
            });
        };
        const giveUp = (): void => reject(new Error('DynamoDB did not answer in time.'));
        if (signal.aborted) return giveUp();
        signal.addEventListener('abort', giveUp);
        cleanUps.push(() => signal.removeEventListener('abort', giveUp));
        later(SECOND_ATTEMPT_MS, attempt);
        attempt();
      }).finally(() => {
        isOver = true;
        for (const cleanUp of cleanUps) cleanUp();
      });
    },
  };
  return operation;
}
