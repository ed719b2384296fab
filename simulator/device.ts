import { randomUUID } from 'node:crypto';
import type { Context, Intent, Request, RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Recogniser } from './recogniser';

export interface Exchange {
  /** What the user said, or null for a launch, a touch or the end of a session. */
  readonly utterance: string | null;
  readonly request: RequestEnvelope;
  readonly response: ResponseEnvelope;
}

export interface DeviceOptions {
  readonly handler: (request: RequestEnvelope) => Promise<ResponseEnvelope>;
  readonly recogniser: Recogniser;
  readonly locale: string;
  readonly userId?: string;
  /** Gives the device a screen that shows APL up to this version. */
  readonly screen?: { readonly aplVersion: string; readonly viewport?: Context['Viewport'] };
  readonly now?: () => Date;
}

/** A local Alexa: it keeps the session and builds the envelopes, and knows nothing of the skill. */
export interface Device {
  /** Opens the skill in a new session. */
  launch(): Promise<Exchange>;
  /** Hears an utterance. With no session open, a new one starts with it. */
  say(utterance: string): Promise<Exchange>;
  /** Sends an intent with no recognition, as a button or a flag does. */
  send(intent: string, slots?: Record<string, string>): Promise<Exchange>;
  touch(token: string, args: unknown[]): Promise<Exchange>;
  /** Ends the open session from the device's side. Null if none is open. */
  hangUp(reason: 'USER_INITIATED' | 'EXCEEDED_MAX_REPROMPTS'): Promise<Exchange | null>;
  /** The open session's attributes, which may be edited, or null when none is open. */
  attributes(): Record<string, unknown> | null;
}

type Body<Each = Request> = Each extends Request
  ? Omit<Each, 'requestId' | 'timestamp' | 'locale'>
  : never;

interface Session {
  readonly id: string;
  readonly attributes: Record<string, unknown>;
}

const application = { applicationId: 'amzn1.ask.skill.local' };

/** Everything crosses as JSON, as it does to and from Lambda. */
function overTheWire<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function createDevice(options: DeviceOptions): Device {
  const { handler, recogniser, locale, screen, now = (): Date => new Date() } = options;
  const user = { userId: options.userId ?? 'amzn1.ask.account.local' };
  const context: Context = {
    System: {
      application,
      user,
      device: {
        deviceId: `amzn1.ask.device.${randomUUID()}`,
        supportedInterfaces: screen
          ? { 'Alexa.Presentation.APL': { runtime: { maxVersion: screen.aplVersion } } }
          : {},
      },
      apiEndpoint: 'https://alexa-api.invalid',
    },
    Viewport: screen?.viewport,
  };
  let session: Session | null = null;

  async function exchange(utterance: string | null, body: Body): Promise<Exchange> {
    const id = session?.id ?? `amzn1.echo-api.session.${randomUUID()}`;
    const request = overTheWire<RequestEnvelope>({
      version: '1.0',
      session: { new: !session, sessionId: id, application, user, attributes: session?.attributes },
      context,
      request: {
        ...body,
        requestId: `amzn1.echo-api.request.${randomUUID()}`,
        timestamp: now().toISOString().replace(/\.\d+/, ''),
        locale,
      },
    });
    const response = overTheWire(await handler(overTheWire(request)));
    const open = response.response.shouldEndSession === false;
    session = open ? { id, attributes: overTheWire(response.sessionAttributes ?? {}) } : null;
    return { utterance, request, response };
  }

  const intend = (utterance: string | null, intent: Intent): Promise<Exchange> =>
    exchange(utterance, { type: 'IntentRequest', dialogState: 'COMPLETED', intent });

  return {
    launch() {
      session = null;
      return exchange(null, { type: 'LaunchRequest' });
    },
    say(utterance) {
      const invocation = recogniser.invocation(utterance);
      if (invocation === null) return intend(utterance, recogniser.recognise(utterance));
      if (invocation.request === '') return exchange(utterance, { type: 'LaunchRequest' });
      return intend(utterance, recogniser.recognise(invocation.request));
    },
    send: (intent, slots = {}) => intend(null, recogniser.intent(intent, slots)),
    touch: (token, args) =>
      exchange(null, { type: 'Alexa.Presentation.APL.UserEvent', token, arguments: args }),
    async hangUp(reason) {
      return session && (await exchange(null, { type: 'SessionEndedRequest', reason }));
    },
    attributes: () => session?.attributes ?? null,
  };
}
