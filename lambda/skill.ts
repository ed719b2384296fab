import { SkillBuilders } from 'ask-sdk-core';
import type { HandlerInput } from 'ask-sdk-core';
import type { RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import { calendarFor } from './alexa/calendar';
import type { FindTimeZone } from './alexa/calendar';
import { fingerprintOf } from './alexa/fingerprint';
import { inputOf } from './alexa/input';
import { entryFor, logAsJson } from './alexa/log';
import type { Log } from './alexa/log';
import { spokenResponse } from './alexa/response';
import { turnEntry } from './alexa/turn-entry';
import type { TurnEntry } from './alexa/turn-entry';
import { questionOf } from './dialog/active-game';
import { isFarewell } from './dialog/first-turn';
import type { Input } from './dialog/input';
import { line } from './dialog/lines';
import type { Line } from './dialog/lines';
import type { Question } from './dialog/question';
import { BLANK_STATE } from './dialog/state';
import { loadLanguage } from './languages';
import { word } from './languages/catalogue';
import { parsers } from './storage/parsers';
import type { Store } from './storage/store';
import { eraseOnDisabling, saveAtSessionEnd } from './storage/transaction';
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
  readonly logTurn?: (entry: TurnEntry) => void;
  /** Milliseconds since 1970, to tell whether a session began before an erasure. */
  readonly clock?: () => number;
}

export type SkillHandler = (event: RequestEnvelope) => Promise<ResponseEnvelope>;

async function handleSpoken(
  context: RequestContext,
  input: Input,
  { attributesManager }: HandlerInput,
): Promise<Response> {
  const { response, sessionAttributes } = await takeTurn(context, input);
  if (context.envelope.session) attributesManager.setSessionAttributes(sessionAttributes);
  return response;
}

/** Fails the invocation, which is the only way to have Alexa deliver an event again. */
class NotErasedError extends Error {
  override readonly name = 'NotErasedError';
}

/** Requests that nobody is listening for an answer to. */
async function handleEvent({ envelope, storage }: RequestContext, log: Log): Promise<Response> {
  const { request } = envelope;
  // A screen's RuntimeError has a list, where the other requests have one.
  const { error, errors = error } = request as { error?: unknown; errors?: unknown };
  for (const each of [errors ?? []].flat()) log(entryFor('alexa-error', envelope, each));
  switch (request.type) {
    case 'SessionEndedRequest':
      await saveAtSessionEnd(storage);
      return {};
    case 'AlexaSkillEvent.SkillDisabled': {
      const { body } = request as { body?: { userInformationPersistenceStatus?: string } };
      if (body?.userInformationPersistenceStatus === 'PERSISTED') return {};
      if (await eraseOnDisabling(storage)) return {};
      throw new NotErasedError("The skill was disabled, but the player's data couldn't be erased.");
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
  const input = await inputOf(envelope.request, language);
  if (input === null) return {};
  const say = (question: Question | null, ...warnings: Line[]): Response => {
    const statement = word([line('saving.apology'), ...warnings], language.messages);
    return spokenResponse(language, statement, question, BLANK_STATE.player);
  };
  try {
    const session = parsers().parseSession(envelope.session?.attributes);
    if (typeof session === 'object') {
      if (!isFarewell(input)) return say(questionOf(session.state, session.talk.offer));
      if (session.link?.unsaved) return say(null, line('saving.leavingUnsaved'));
    }
  } catch {
    // The fault, already logged, lies in the very question. The one below needs no game.
  }
  return say(isFarewell(input) ? null : questionOf(BLANK_STATE, null));
}

export function createHandler(options: SkillOptions): SkillHandler {
  const {
    store,
    newSeed,
    seeded = false,
    timeZone,
    skillId,
    log = logAsJson,
    logTurn,
    clock = Date.now,
  } = options;
  const builder = SkillBuilders.custom()
    .addRequestHandlers({
      canHandle: () => true,
      async handle(handlerInput) {
        const began = Date.now();
        const envelope = handlerInput.requestEnvelope;
        const locale = envelope.request?.locale;
        const language = await loadLanguage(locale);
        const input = await inputOf(envelope.request, language);
        const seeds: number[] = [];
        const context: RequestContext = {
          envelope,
          storage: {
            store,
            id: envelope.context?.System?.user?.userId,
            attributes: envelope.session?.attributes,
            fingerprint: fingerprintOf(envelope, input),
            time: clock(),
            report: (fault) => log(entryFor('store-fault', envelope, fault)),
          },
          language,
          seedAt: (index) => (seeds[index] ??= newSeed()),
          seeded,
          calendar: calendarFor(envelope, timeZone, (fault) =>
            log(entryFor('time-zone-fault', envelope, fault)),
          ),
          onPlayed: (...played) =>
            logTurn?.(
              turnEntry(
                { locale, hasStore: store !== undefined, milliseconds: Date.now() - began },
                ...played,
              ),
            ),
        };
        return input ? handleSpoken(context, input, handlerInput) : handleEvent(context, log);
      },
    })
    .addErrorHandlers({
      canHandle: (_, fault) => !(fault instanceof NotErasedError),
      handle({ requestEnvelope: envelope }, fault) {
        log(entryFor('exception', envelope, fault));
        return apologise(envelope);
      },
    });
  const skill = (skillId ? builder.withSkillId(skillId) : builder).create();
  return (event) => skill.invoke(event);
}
