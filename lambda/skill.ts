import { SkillBuilders } from 'ask-sdk-core';
import type { HandlerInput } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import { inputOf } from './alexa/input';
import { entryFor, logAsJson } from './alexa/log';
import type { Log } from './alexa/log';
import { asking, render, worded } from './alexa/response';
import { isFarewell } from './dialog/first-turn';
import type { Input } from './dialog/input';
import { questionOf } from './dialog/offers';
import { BLANK_STATE } from './dialog/state';
import type { Question } from './dialog/turn';
import { digest } from './games/random';
import { line } from './languages/catalogue';
import { withDeadline } from './storage/timed-store';
import type { TimedStore } from './storage/timed-store';
import { flush, takeTurn } from './turn';
import type { RequestContext } from './turn';
import { attributesOf, parseSession } from './storage/session';
import type { Store } from './storage/store';

export interface SkillOptions {
  /** With no store, a game lasts as long as its Alexa session. */
  readonly store?: Store;
  readonly newSeed: () => number;
  /** When set, other skills' requests are refused. */
  readonly skillId?: string;
  readonly log?: Log;
}

export type SkillHandler = (event: RequestEnvelope) => Promise<ResponseEnvelope>;

const MS_A_DAY = 86_400_000;

function dayOf({ request }: RequestEnvelope): number {
  const stamped = Date.parse(request.timestamp);
  return Math.floor((Number.isNaN(stamped) ? Date.now() : stamped) / MS_A_DAY);
}

function fingerprintOf({ request, session }: RequestEnvelope, follows: string | null): string {
  const parts = [JSON.stringify(request), `${session?.sessionId} ${follows} ${request.requestId}`];
  return parts.map((part) => digest(part).toString(36)).join('-');
}

async function handleSpoken(
  { requestEnvelope: envelope, attributesManager }: HandlerInput,
  input: Input,
  timedStore: TimedStore | null,
  newSeed: () => number,
): Promise<Response> {
  const session = parseSession(envelope.session?.attributes);
  const previous = typeof session === 'object' ? session : null;
  const fingerprint = fingerprintOf(envelope, previous?.link.revision ?? null);
  const visit: RequestContext = {
    timedStore,
    newSeed,
    today: dayOf(envelope),
    fingerprint,
    render: (reply) => render(envelope, reply),
  };
  const { reply, link, notices } = await takeTurn(visit, session, input);

  const lastSaid = previous?.said ?? null;
  const repeats = reply.echo === 'repeat' && lastSaid !== null;
  const statement = [...worded(envelope, notices), ...(repeats ? lastSaid : reply.statement)];
  const response = reply.responseWith(statement);
  if (envelope.session) {
    const said = reply.echo === 'skip' ? lastSaid : statement;
    const { state, talk } = reply;
    attributesManager.setSessionAttributes(attributesOf({ state, talk, link, said }));
  }
  return response;
}

/** Requests that nobody is listening for an answer to. */
async function handleEvent(
  envelope: RequestEnvelope,
  timedStore: TimedStore | null,
  log: Log,
): Promise<Response> {
  const { request } = envelope;
  if ('error' in request && request.error) log(entryFor('alexa-error', envelope, request.error));
  switch (request.type) {
    case 'SessionEndedRequest': {
      const session = parseSession(envelope.session?.attributes);
      if (timedStore && typeof session === 'object') await flush(timedStore, session);
      return {};
    }
    case 'AlexaSkillEvent.SkillDisabled': {
      const { body } = request as { body?: { userInformationPersistenceStatus?: string } };
      if (body?.userInformationPersistenceStatus !== 'PERSISTED') await timedStore?.erase();
      return {};
    }
    case 'CanFulfillIntentRequest':
      return { canFulfillIntent: { canFulfill: 'NO' } };
    default:
      return {};
  }
}

/** The session attributes go back untouched, so the game is as it was. */
function apologise(envelope: RequestEnvelope): Response {
  const input = inputOf(envelope.request);
  if (input === null) return {};
  const ask = (question: Question | null): Response =>
    asking(envelope, question, false)(worded(envelope, [line('apology')]));
  if (isFarewell(input)) return ask(null);
  try {
    const session = parseSession(envelope.session?.attributes);
    if (typeof session === 'object') return ask(questionOf(session.state, session.talk.offer));
  } catch {
    // The fault, already logged, lies in the very question. The one below needs no game.
  }
  return ask(questionOf(BLANK_STATE, null));
}

export function createHandler(options: SkillOptions): SkillHandler {
  const { store, newSeed, skillId, log = logAsJson } = options;
  const builder = SkillBuilders.custom()
    .addRequestHandlers({
      canHandle: () => true,
      handle(handlerInput) {
        const envelope = handlerInput.requestEnvelope;
        const report = (fault: unknown): void => log(entryFor('store-fault', envelope, fault));
        const timedStore = store ? withDeadline(store, envelope, report) : null;
        const input = inputOf(envelope.request);
        return input
          ? handleSpoken(handlerInput, input, timedStore, newSeed)
          : handleEvent(envelope, timedStore, log);
      },
    })
    .addErrorHandlers({
      canHandle: () => true,
      handle({ requestEnvelope: envelope }, fault) {
        log(entryFor('exception', envelope, fault));
        return apologise(envelope);
      },
    });
  const skill = (skillId ? builder.withSkillId(skillId) : builder).create();
  return (event) => skill.invoke(event);
}
