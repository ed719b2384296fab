import { SkillBuilders } from 'ask-sdk-core';
import type { HandlerInput } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import { calendarFor } from './alexa/calendar';
import type { FindTimeZone } from './alexa/calendar';
import { inputOf } from './alexa/input';
import { entryFor, logAsJson } from './alexa/log';
import type { Log } from './alexa/log';
import { asking } from './alexa/response';
import { isFarewell } from './dialog/first-turn';
import type { Input } from './dialog/input';
import { line } from './dialog/lines';
import { questionOf } from './dialog/offers';
import { BLANK_STATE } from './dialog/state';
import type { Question } from './dialog/turn';
import { loadLanguage } from './languages';
import { word } from './languages/catalogue';
import { flush } from './storage/save';
import { parseSession } from './storage/session';
import type { Store } from './storage/store';
import { withDeadline } from './storage/timed-store';
import type { TimedStore } from './storage/timed-store';
import { takeTurn } from './turn';
import type { RequestContext } from './turn';

export interface SkillOptions {
  /** With no store, a game lasts as long as its Alexa session. */
  readonly store?: Store;
  readonly newSeed: () => number;
  /** Whether the seeds were chosen. A hunt is then its seed's first deal, quiet start or not. */
  readonly seeded?: boolean;
  /** Without it, the day of today's cave turns at midnight UTC. */
  readonly timeZone?: FindTimeZone;
  /** When set, other skills' requests are refused. */
  readonly skillId?: string;
  readonly log?: Log;
}

export type SkillHandler = (event: RequestEnvelope) => Promise<ResponseEnvelope>;

async function handleSpoken(
  context: RequestContext,
  input: Input,
  { attributesManager }: HandlerInput,
): Promise<Response> {
  const { response, attributes } = await takeTurn(context, input);
  if (context.envelope.session) attributesManager.setSessionAttributes(attributes);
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
async function apologise(envelope: RequestEnvelope): Promise<Response> {
  const language = await loadLanguage(envelope.request?.locale);
  const input = inputOf(envelope.request, language);
  if (input === null) return {};
  const ask = (question: Question | null): Response =>
    asking(language, question, BLANK_STATE.player)(word([line('apology')], language.messages));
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
  const { store, newSeed, seeded = false, timeZone, skillId, log = logAsJson } = options;
  const builder = SkillBuilders.custom()
    .addRequestHandlers({
      canHandle: () => true,
      async handle(handlerInput) {
        const envelope = handlerInput.requestEnvelope;
        const report = (fault: unknown): void => log(entryFor('store-fault', envelope, fault));
        const timedStore = store ? withDeadline(store, envelope, report) : null;
        const language = await loadLanguage(envelope.request?.locale);
        const input = inputOf(envelope.request, language);
        if (input === null) return handleEvent(envelope, timedStore, log);
        const calendar = calendarFor(envelope, timeZone);
        const context = { envelope, language, store: timedStore, newSeed, seeded, calendar };
        return handleSpoken(context, input, handlerInput);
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
