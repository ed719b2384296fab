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

const SHORT_CARD = 200;

/** Words the question now, and gives a way to put it after any statement. No question ends it. */
export function asking(
  { messages, pronunciations }: Language,
  question: Question | null,
  player: Player,
): (statement: Speech) => Response {
  const speak = (speech: Speech, sounds = player.sounds): ui.OutputSpeech => ({
    type: 'SSML',
    ssml: `<speak>${ssmlOf(speech, { sounds, rate: player.rate }, pronunciations)}</speak>`,
  });
  if (question === null) {
    return (statement) => ({ outputSpeech: speak(statement), shouldEndSession: true });
  }
  const ask = word([question.ask], messages);
  const reminder = speak([...word(question.reminder, messages), ...ask], false);
  return (statement) => ({
    outputSpeech: speak([...statement, ...ask]),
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
  const cards: Pick<Response, 'card'> = card
    ? { card: { type: 'Simple', title: plain(card.title), content: plain(card.text) } }
    : {};
  const display = displayOf(context);
  const view = display && viewOf(state);
  if (view && question) {
    const { screenDirective } = await import('./apl');
    const screen = screenDirective(display, {
      view,
      notebook: talk.notebook,
      token: screenTokenOf(state),
      question: plain(question.ask),
      isYesOrNo: question.isYesOrNo,
      labels: language.labels,
    });
    // A long card is for those with no screen. Both together could outgrow the response limit.
    const isShort = JSON.stringify(cards).length <= SHORT_CARD;
    if (screen !== null) return { directives: [screen], ...(isShort && cards) };
  }
  return cards;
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
