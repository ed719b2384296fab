import type { Response, ui } from 'ask-sdk-model';
import type { Line } from '../dialog/lines';
import type { Player } from '../dialog/player';
import type { Reply } from '../dialog/respond';
import type { Question } from '../dialog/turn';
import { screenTokenOf, viewOf } from '../dialog/view';
import { plainText, word } from '../languages/catalogue';
import type { Language } from '../languages/language';
import type { Speech } from '../languages/speech';
import { displayOf } from './apl/device';
import { ssmlOf } from './ssml';

function speak(speech: Speech, player: Player): ui.OutputSpeech {
  return { type: 'SSML', ssml: `<speak>${ssmlOf(speech, player)}</speak>` };
}

/** Words the question now, and gives a way to put it after any statement. No question ends it. */
export function asking(
  { messages }: Language,
  question: Question | null,
  player: Player,
): (statement: Speech) => Response {
  if (question === null) {
    return (statement) => ({ outputSpeech: speak(statement, player), shouldEndSession: true });
  }
  const ask = word([question.ask], messages);
  const reminder = speak([...word(question.reminder, messages), ...ask], {
    ...player,
    sounds: false,
  });
  return (statement) => ({
    outputSpeech: speak([...statement, ...ask], player),
    reprompt: { outputSpeech: reminder },
    shouldEndSession: false,
  });
}

async function visualsFor(
  context: unknown,
  language: Language,
  { state, talk, question, card }: Reply,
): Promise<Pick<Response, 'directives' | 'card'>> {
  const plain = (line: Line): string => plainText(line, language.messages);
  const display = displayOf(context);
  const view = display && viewOf(state);
  if (view && question) {
    const { screenDirective } = await import('./apl');
    const screen = screenDirective(display, {
      view,
      notebook: talk.notebook,
      token: screenTokenOf(state),
      question: plain(question.ask),
      labels: language.labels,
    });
    // The card is for those with no screen. Both together could outgrow the response limit.
    if (screen !== null) return { directives: [screen] };
  }
  if (card === undefined) return {};
  return { card: { type: 'Simple', title: plain(card.title), content: plain(card.text) } };
}

/** A reply already worded and drawn, so that little is left to go wrong once it is saved. */
export interface Rendered {
  readonly statement: Speech;
  readonly responseWith: (statement: Speech) => Response;
}

/** `context` is the request envelope's, unchecked. */
export async function render(
  context: unknown,
  language: Language,
  reply: Reply,
): Promise<Rendered> {
  const spoken = asking(language, reply.question, reply.state.player);
  const visuals = await visualsFor(context, language, reply);
  return {
    statement: word(reply.lines, language.messages),
    responseWith: (statement) => ({ ...spoken(statement), ...visuals }),
  };
}
