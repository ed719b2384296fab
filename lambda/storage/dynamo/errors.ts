/** DynamoDB's own answer that it didn't do what was asked. `name` is such as ThrottlingException. */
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

/** The names that the AWS SDK tries again after. A test holds the two together. */
const PASSING = new Set([
  'BandwidthLimitExceeded',
  'EC2ThrottledException',
  'LimitExceededException',
  'PriorRequestNotComplete',
  'ProvisionedThroughputExceededException',
  'ReplicatedWriteConflictException',
  'RequestLimitExceeded',
  'RequestThrottled',
  'RequestThrottledException',
  'RequestTimeout',
  'RequestTimeoutException',
  'SlowDown',
  'ThrottledException',
  'Throttling',
  'ThrottlingException',
  'TimeoutError',
  'TooManyRequestsException',
  'TransactionInProgressException',
]);
const PASSING_STATUSES = [429, 500, 502, 503, 504];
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
  return PASSING.has(name) || PASSING_STATUSES.includes(status) || correctedClock || isExpired;
}
