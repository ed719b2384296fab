import type { RequestEnvelope } from 'ask-sdk-model';
import type { Input } from '../dialog/input';
import { digest } from '../games/random';

/** The same for every delivery of one request, and for both halves of a doubled touch. */
export function fingerprintOf({ request, session }: RequestEnvelope, input: Input | null): string {
  const isTouchInSession = input?.kind === 'touch' && session?.new === false;
  const parts = isTouchInSession
    ? [JSON.stringify(input), `${session.sessionId}`]
    : [JSON.stringify(request), `${session?.sessionId} ${request?.requestId}`];
  return parts.map((part) => digest(part).toString(36)).join('');
}
