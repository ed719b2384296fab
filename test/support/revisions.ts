import type { RequestEnvelope } from 'ask-sdk-model';

/** All that a store reads of a request. */
export function envelopeFor(userId: string): RequestEnvelope {
  return { context: { System: { user: { userId } } } } as RequestEnvelope;
}

export function revision(name: string, replaces: string | null, rest: object = {}) {
  return { version: 2, revision: name, replaces, ...rest };
}
