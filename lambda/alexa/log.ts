import type { RequestEnvelope } from 'ask-sdk-model';

export interface LogEntry {
  readonly event: 'exception' | 'store-fault' | 'alexa-error' | 'time-zone-fault';
  readonly requestId: string | undefined;
  readonly error: string;
  readonly stack?: string;
}

export type Log = (entry: LogEntry) => void;

export const logAsJson: Log = (entry) => console.error(JSON.stringify(entry));

function privateValues({ context, session }: Partial<RequestEnvelope>): string[] {
  const system = context?.System;
  const users = [system?.user, session?.user].flatMap((user) => [
    user?.userId,
    user?.accessToken,
    user?.permissions?.consentToken,
  ]);
  const { personId, accessToken } = system?.person ?? {};
  return [...users, personId, accessToken, system?.apiAccessToken, system?.device?.deviceId].filter(
    (value): value is string => typeof value === 'string' && value !== '',
  );
}

/** A fault's own text may quote the request, so ids and tokens are taken out of it. */
export function entryFor(
  event: LogEntry['event'],
  envelope: Partial<RequestEnvelope>,
  fault: unknown,
): LogEntry {
  const scrub = (text: string): string =>
    privateValues(envelope).reduce((rest, value) => rest.replaceAll(value, '[private]'), text);
  const { name, type, reason, message, stack } = Object(fault) as Record<string, unknown>;
  const parts = [name ?? type, reason, message].filter((part) => typeof part === 'string');
  return {
    event,
    requestId: envelope.request?.requestId,
    error: scrub(parts.join(': ') || String(fault)),
    ...(event === 'exception' && typeof stack === 'string' && { stack: scrub(stack) }),
  };
}
