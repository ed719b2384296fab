/** An operation is given up after this long, which leaves the skill time to answer without it. */
const OPERATION_MS = 1400;
/** Half of that, so that a connection that died while Lambda was frozen is tried afresh. */
const ATTEMPT_MS = 700;
const MAX_ATTEMPTS = 3;
const PAUSE_MS = 40;

const THROTTLING = [
  'ProvisionedThroughputExceededException',
  'RequestLimitExceeded',
  'ThrottlingException',
];

export type Send<T> = (options: { abortSignal: AbortSignal }) => Promise<T>;

/** The calls that make up one of the store's operations, which share a deadline. */
export interface Operation {
  call<T>(send: Send<T>): Promise<T>;
  /** If so, a write may have been made by an attempt whose answer was lost. */
  readonly hasRetried: boolean;
}

/** The SDK's own retries count attempts, not time, and can't be aborted while they back off. */
export function startOperation(): Operation {
  const deadline = Date.now() + OPERATION_MS;
  const operation = {
    hasRetried: false,
    async call<T>(send: Send<T>): Promise<T> {
      for (let attempt = 1; ; attempt++) {
        try {
          return await sendWithin(Math.min(ATTEMPT_MS, deadline - Date.now()), send);
        } catch (error) {
          const pause = PAUSE_MS * attempt;
          const isLast = attempt === MAX_ATTEMPTS || Date.now() + pause >= deadline;
          if (isLast || isRefusal(error)) throw error;
          operation.hasRetried = true;
          await new Promise((resolve) => setTimeout(resolve, pause));
        }
      }
    },
  };
  return operation;
}

/** Aborting closes the socket, whether it is connecting, waiting or half-way through a reply. */
async function sendWithin<T>(milliseconds: number, send: Send<T>): Promise<T> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), Math.max(0, milliseconds));
  try {
    return await send({ abortSignal: controller.signal });
  } catch (error) {
    if (!controller.signal.aborted) throw error;
    throw new Error('DynamoDB did not answer in time.', { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** DynamoDB understood the request, and would give the same answer again. */
function isRefusal(error: unknown): boolean {
  const { name, $metadata } = error as { name: string; $metadata?: { httpStatusCode?: number } };
  const status = $metadata?.httpStatusCode ?? 0;
  return status >= 400 && status < 500 && !THROTTLING.includes(name);
}
