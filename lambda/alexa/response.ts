import { ResponseFactory } from 'ask-sdk-core';
import type { RequestEnvelope, Response } from 'ask-sdk-model';
import type { Reply } from '../dialog/respond';
import type { Question } from '../dialog/turn';
import { catalogueFor, word } from '../speech/catalogue';
import type { Line } from '../speech/catalogue';
import type { Speech } from '../speech/speech';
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
  const { state, question, card } = reply;
  const response = spoken(envelope, statement, question, state.player.sounds);
  if (card === undefined) return response;
  const [title, content] = [plain(envelope, card.title), plain(envelope, card.text)];
  return { ...response, card: { type: 'Simple', title, content } };
}
