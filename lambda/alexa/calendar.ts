import type { RequestEnvelope } from 'ask-sdk-model';

const MS_A_DAY = 86_400_000;

/** The request's date, in days since 1970. */
export function dayOf({ request }: RequestEnvelope): number {
  const stamped = Date.parse(request.timestamp);
  return Math.floor((Number.isNaN(stamped) ? Date.now() : stamped) / MS_A_DAY);
}
