import type { Directive, Response, ui } from 'ask-sdk-model';
import type { Line } from '../dialog/lines';
import type { Player } from '../dialog/player';
import type { Question } from '../dialog/question';
import type { Turn } from '../dialog/respond';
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

/** The most that Alexa accepts, less room for the envelope's own fields. */
const MOST_BYTES = 24_576 - 256;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Null for a device with no screen, and for a reply that ends the session. */
async function screenOf(
  context: unknown,
  { messages, labels }: Language,
  { state, talk, question }: Turn,
): Promise<((room: number) => Directive | null) | null> {
  const display = displayOf(context);
  const view = display && viewOf(state);
  if (!view || !question) return null;
  const { screenDirective } = await import('./apl');
  const content = {
    view,
    notebook: talk.notebook,
    token: screenTokenOf(state),
    question: plainText(question.ask, messages),
    isYesOrNo: question.isYesOrNo,
    labels,
  };
  const richest = screenDirective(display, content, Infinity);
  return (room) => (bytesOf(richest) < room ? richest : screenDirective(display, content, room));
}

/** A reply already worded and drawn, so that little is left to go wrong once it is saved. */
export interface Rendered {
  readonly statement: Speech;
  readonly responseWith: (statement: Speech) => Response;
  /** Adds the card and the screen, which gets whatever room the rest has left. */
  readonly withVisuals: (response: Response, attributes: object) => Response;
}

/** `context` is the request envelope's, unchecked. */
export async function render(context: unknown, language: Language, turn: Turn): Promise<Rendered> {
  const plain = (line: Line): string => plainText(line, language.messages);
  const { card } = turn;
  const cards: Pick<Response, 'card'> = card
    ? { card: { type: 'Simple', title: plain(card.title), content: plain(card.text) } }
    : {};
  const screenWithin = await screenOf(context, language, turn);
  return {
    statement: word(turn.lines, language.messages),
    responseWith: asking(language, turn.question, turn.state.player),
    withVisuals(spoken, attributes) {
      // A long card is for those with no screen.
      const response = { ...spoken, ...(bytesOf(cards) <= SHORT_CARD && cards) };
      const screen = screenWithin?.(MOST_BYTES - bytesOf([response, attributes]));
      return screen ? { ...response, directives: [screen] } : { ...spoken, ...cards };
    },
  };
}
