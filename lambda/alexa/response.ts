import type { RequestEnvelope, Response, ui } from 'ask-sdk-model';
import type { Reply } from '../dialog/respond';
import type { Question } from '../dialog/turn';
import { stampOf, viewOf } from '../dialog/view';
import { catalogueFor, word } from '../speech/catalogue';
import type { Line } from '../speech/catalogue';
import type { Speech } from '../speech/speech';
import { screenDirective } from './apl';
import { ssmlOf } from './ssml';

function localeOf({ request }: RequestEnvelope): string {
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

function speak(speech: Speech, sounds: boolean): ui.OutputSpeech {
  return { type: 'SSML', ssml: `<speak>${ssmlOf(speech, sounds)}</speak>` };
}

/** Open, with a reprompt, exactly when there is a question. */
export function spoken(
  envelope: RequestEnvelope,
  statement: Speech,
  question: Pick<Question, 'ask' | 'reminder'> | null,
  sounds: boolean,
): Response {
  if (question === null) return { outputSpeech: speak(statement, sounds), shouldEndSession: true };
  const ask = worded(envelope, [question.ask]);
  return {
    outputSpeech: speak([...statement, ...ask], sounds),
    reprompt: { outputSpeech: speak([...worded(envelope, question.reminder), ...ask], false) },
    shouldEndSession: false,
  };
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
