/** An error that DynamoDB answered with. `name` is such as ThrottlingException. */
export class DynamoError extends Error {
  constructor(
    override readonly name: string,
    message: string,
    readonly status: number,
    /** Whether the reply showed this machine's clock to be wrong, which is now allowed for. */
    readonly correctedClock = false,
  ) {
    super(message);
  }
}

/** The errors that the AWS SDK retries, less those of other services. A test compares the two. */
const RETRYABLE = new Set([
  'LimitExceededException',
  'ProvisionedThroughputExceededException',
  'ReplicatedWriteConflictException',
  'RequestLimitExceeded',
  'RequestThrottled',
  'RequestThrottledException',
  'RequestTimeout',
  'RequestTimeoutException',
  'ThrottledException',
  'Throttling',
  'ThrottlingException',
  'TimeoutError',
  'TooManyRequestsException',
  'TransactionInProgressException',
]);
const RETRYABLE_STATUSES = [429, 500, 502, 503, 504];
const NETWORK_FAULTS = [
  'EAI_AGAIN',
  'ECONNREFUSED',
  'ECONNRESET',
  'EHOSTUNREACH',
  'ENETUNREACH',
  'ENOTFOUND',
  'EPIPE',
  'ETIMEDOUT',
];

export function isRetryable(error: unknown): boolean {
  if (!(error instanceof DynamoError)) {
    return NETWORK_FAULTS.includes(String((error as NodeJS.ErrnoException).code));
  }
  const { name, message, status, correctedClock } = error;
  const isExpired = name === 'InvalidSignatureException' && message.includes('Signature expired');
  return RETRYABLE.has(name) || RETRYABLE_STATUSES.includes(status) || correctedClock || isExpired;
}
