import type { Context, Intent, Request, RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Recogniser } from './recogniser';

export interface Exchange {
  /** What the user said, or null for a launch, a touch or the end of a session. */
  readonly utterance: string | null;
  readonly request: RequestEnvelope;
  readonly response: ResponseEnvelope;
}

type Attributes = Record<string, unknown>;

/** What typing adds to speech. It may know the game, from the open session's attributes. */
export interface Typing {
  /** The words that a typed line stands for: the line itself, unless it is a short command. */
  spellOut(line: string, attributes: Attributes | null): string;
  /** The intent to send for a typed line that was recognised as `heard`. */
  settle(line: string, heard: Intent, attributes: Attributes | null): Intent;
  /** The commands that start with what has been typed so far. */
  complete(start: string, attributes: Attributes | null): string[];
}

export interface DeviceOptions {
  readonly handler: (request: RequestEnvelope) => Promise<ResponseEnvelope>;
  readonly recogniser: Recogniser;
  readonly typing?: Typing;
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
  /** As `say`, with short commands spelled out, and with no cost for a question. */
  type(line: string): Promise<Exchange>;
  /** What a line that starts like this may be completed to. */
  complete(start: string): string[];
  /** Sends an intent with no recognition, as Alexa might after hearing it. */
  send(intent: string, slots?: Record<string, string>): Promise<Exchange>;
  /** As `send`, for a button or a key, and marked so that the skill mends none of its numbers. */
  press(intent: string, slots?: Record<string, string>): Promise<Exchange>;
  touch(token: string, args: unknown[]): Promise<Exchange>;
  /** Ends the open session from the device's side. Null if none is open. */
  hangUp(reason: 'USER_INITIATED' | 'EXCEEDED_MAX_REPROMPTS'): Promise<Exchange | null>;
  /** Changes the device's language. An open session goes on in the new one. */
  setInput(input: Pick<DeviceOptions, 'recogniser' | 'typing' | 'locale'>): void;
  /** The open session's attributes, which may be edited, or null when none is open. */
  attributes(): Record<string, unknown> | null;
}

type Body<Each = Request> = Each extends Request
  ? Omit<Each, 'requestId' | 'timestamp' | 'locale'>
  : never;

interface OpenSession {
  readonly id: string;
  readonly attributes: Record<string, unknown>;
}

const application = { applicationId: 'amzn1.ask.skill.local' };

/** With no access token the skill calls no API, and this address would stay on the machine. */
const API_ENDPOINT = 'http://127.0.0.1:9';

/** Unlike `randomUUID`, this works in a page that is served over plain HTTP. */
function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** Everything crosses as JSON, as it does to and from Lambda. */
function overTheWire<T>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

export function createDevice(options: DeviceOptions): Device {
  const { handler, screen, now = (): Date => new Date() } = options;
  let { recogniser, typing, locale } = options;
  const user = { userId: options.userId ?? 'amzn1.ask.account.local' };
  const context: Context = {
    System: {
      application,
      user,
      device: {
        deviceId: `amzn1.ask.device.${randomId()}`,
        supportedInterfaces: screen
          ? { 'Alexa.Presentation.APL': { runtime: { maxVersion: screen.aplVersion } } }
          : {},
      },
      apiEndpoint: API_ENDPOINT,
    },
    Viewport: screen?.viewport,
  };
  let session: OpenSession | null = null;

  async function exchange(utterance: string | null, body: Body): Promise<Exchange> {
    const id = session?.id ?? `amzn1.echo-api.session.${randomId()}`;
    const request = overTheWire<RequestEnvelope>({
      version: '1.0',
      session: { new: !session, sessionId: id, application, user, attributes: session?.attributes },
      context,
      request: {
        ...body,
        requestId: `amzn1.echo-api.request.${randomId()}`,
        timestamp: now().toISOString().replace(/\.\d+/, ''),
        locale,
      },
    });
    const response = overTheWire(await handler(overTheWire(request)));
    const open = response.response.shouldEndSession === false;
    session = open ? { id, attributes: overTheWire(response.sessionAttributes ?? {}) } : null;
    return { utterance, request, response };
  }

  const intend = (utterance: string | null, intent: Intent, marks = {}): Promise<Exchange> =>
    exchange(utterance, { type: 'IntentRequest', dialogState: 'COMPLETED', intent, ...marks });

  function hear(
    utterance: string,
    words: string,
    settle: (heard: Intent) => Intent,
  ): Promise<Exchange> {
    const request = recogniser.invocation(words)?.request;
    if (request === '') return exchange(utterance, { type: 'LaunchRequest' });
    return intend(utterance, settle(recogniser.recognise(request ?? words)));
  }

  return {
    launch() {
      session = null;
      return exchange(null, { type: 'LaunchRequest' });
    },
    say: (utterance) => hear(utterance, utterance, (intent) => intent),
    type(line) {
      const attributes = session?.attributes ?? null;
      const words = typing?.spellOut(line, attributes) ?? line;
      return hear(line, words, (intent) => typing?.settle(words, intent, attributes) ?? intent);
    },
    complete: (start) => typing?.complete(start, session?.attributes ?? null) ?? [],
    send: (intent, slots = {}) => intend(null, recogniser.intent(intent, slots)),
    press: (intent, slots = {}) => intend(null, recogniser.intent(intent, slots), { exact: true }),
    touch: (token, args) =>
      exchange(null, { type: 'Alexa.Presentation.APL.UserEvent', token, arguments: args }),
    async hangUp(reason) {
      return session && (await exchange(null, { type: 'SessionEndedRequest', reason }));
    },
    setInput(input) {
      ({ recogniser, typing, locale } = input);
    },
    attributes: () => session?.attributes ?? null,
  };
}
