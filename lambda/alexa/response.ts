import type { RequestEnvelope, Response, ui } from 'ask-sdk-model';
import type { Reply } from '../dialog/respond';
import type { Question } from '../dialog/turn';
import { screenTokenOf, viewOf } from '../dialog/view';
import { catalogueFor, word } from '../languages/catalogue';
import type { Line } from '../languages/catalogue';
import type { Speech } from '../languages/speech';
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

/** Words the question now, and gives a way to put it after any statement. No question ends it. */
export function asking(
  envelope: RequestEnvelope,
  question: Question | null,
  sounds: boolean,
): (statement: Speech) => Response {
  if (question === null) {
    return (statement) => ({ outputSpeech: speak(statement, sounds), shouldEndSession: true });
  }
  const ask = worded(envelope, [question.ask]);
  const reminder = speak([...worded(envelope, question.reminder), ...ask], false);
  return (statement) => ({
    outputSpeech: speak([...statement, ...ask], sounds),
    reprompt: { outputSpeech: reminder },
    shouldEndSession: false,
  });
}

function visualsFor(
  envelope: RequestEnvelope,
  reply: Reply,
): Pick<Response, 'directives' | 'card'> {
  const { state, talk, question, card } = reply;
  const view = viewOf(state);
  if (view === null || question === null) return {};
  const screen = screenDirective(envelope.context, {
    view,
    notebook: talk.notebook,
    token: screenTokenOf(state),
    question: plain(envelope, question.ask),
    locale: localeOf(envelope),
  });
  // The card is a map for those with no screen. Both together could outgrow the response limit.
  if (screen !== null) return { directives: [screen] };
  if (card === undefined) return {};
  const [title, content] = [plain(envelope, card.title), plain(envelope, card.text)];
  return { card: { type: 'Simple', title, content } };
}

/** A reply already worded and drawn, so that little is left to go wrong once it is saved. */
export interface Rendered extends Reply {
  readonly statement: Speech;
  readonly responseWith: (statement: Speech) => Response;
}

export function render(envelope: RequestEnvelope, reply: Reply): Rendered {
  const spoken = asking(envelope, reply.question, reply.state.player.sounds);
  const visuals = visualsFor(envelope, reply);
  return {
    ...reply,
    statement: worded(envelope, reply.lines),
    responseWith: (statement) => ({ ...spoken(statement), ...visuals }),
  };
}
