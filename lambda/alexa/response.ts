import { ResponseFactory } from 'ask-sdk-core';
import type { RequestEnvelope, Response } from 'ask-sdk-model';
import type { Reply } from '../dialog/respond';
import type { Question } from '../dialog/turn';
import { stampOf, viewOf } from '../dialog/view';
import { catalogueFor, word } from '../speech/catalogue';
import type { Line } from '../speech/catalogue';
import type { Speech } from '../speech/speech';
import { screenDirective } from './apl';
import { ssmlOf } from './ssml';

export function localeOf({ request }: RequestEnvelope): string {
  return typeof request.locale === 'string' ? request.locale : 'en-US';
}

export function worded(envelope: RequestEnvelope, lines: readonly Line[]): Speech {
  return word(lines, catalogueFor(localeOf(envelope)));
}

function plain(envelope: RequestEnvelope, text: Line): string {
  return worded(envelope, [text])
    .filter((part) => typeof part === 'string')
    .join(' ');
}

/** Open, with a reprompt, exactly when there is a question. */
export function spoken(
  envelope: RequestEnvelope,
  statement: Speech,
  question: Pick<Question, 'ask' | 'reminder'> | null,
  sounds: boolean,
): Response {
  const builder = ResponseFactory.init();
  if (question === null) {
    return builder.speak(ssmlOf(statement, sounds)).withShouldEndSession(true).getResponse();
  }
  const ask = worded(envelope, [question.ask]);
  return builder
    .speak(ssmlOf([...statement, ...ask], sounds))
    .reprompt(ssmlOf([...worded(envelope, question.reminder), ...ask], false))
    .getResponse();
}

export function responseFor(envelope: RequestEnvelope, reply: Reply, statement: Speech): Response {
  const { state, talk, question, card } = reply;
  const response = spoken(envelope, statement, question, state.player.sounds);
  const view = viewOf(state);
  if (view === null || question === null) return response;
  const screen = screenDirective(envelope.context, {
    view,
    notebook: talk.notebook,
    token: stampOf(state),
    question: plain(envelope, question.ask),
    locale: localeOf(envelope),
  });
  // The card is a map for those with no screen. Both together could outgrow the response limit.
  if (screen !== null) return { ...response, directives: [screen] };
  if (card === undefined) return response;
  const [title, content] = [plain(envelope, card.title), plain(envelope, card.text)];
  return { ...response, card: { type: 'Simple', title, content } };
}
