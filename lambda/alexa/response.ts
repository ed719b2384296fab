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

function ssmlFor(
  language: Language,
  speech: Speech,
  voice: Pick<Player, 'sounds' | 'rate'>,
): string {
  return `<speak>${ssmlOf(speech, voice, language)}</speak>`;
}

/** A statement and then the question. With no question, the response ends the session. */
export function spokenResponse(
  language: Language,
  statement: Speech,
  question: Question | null,
  { sounds, rate }: Player,
): Response & { outputSpeech: ui.SsmlOutputSpeech } {
  const ask = question ? word([question.ask], language.messages) : [];
  const ssml = ssmlFor(language, [...statement, ...ask], { sounds, rate });
  const outputSpeech = { type: 'SSML', ssml } as const;
  if (question === null) return { outputSpeech, shouldEndSession: true };
  const reminder = [...word(question.reminder, language.messages), ...ask];
  const reprompt = ssmlFor(language, reminder, { sounds: false, rate });
  return {
    outputSpeech,
    reprompt: { outputSpeech: { type: 'SSML', ssml: reprompt } },
    shouldEndSession: false,
  };
}

/** The most that Alexa accepts, less room for the envelope's own fields. */
const MOST_BYTES = 24_576 - 256;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Null for a device with no screen, and for a reply that ends the session. */
async function screenOf(
  context: unknown,
  language: Language,
  { state, talk, question }: Turn,
): Promise<((room: number) => Directive | null) | null> {
  const display = displayOf(context);
  const view = display && viewOf(state, talk.notebook);
  if (!view || !question) return null;
  const { screenDirective } = await import('./apl');
  const content = {
    view,
    notebook: talk.notebook,
    token: screenTokenOf(state, talk.offer),
    question: plainText(question.ask, language.messages),
    isYesOrNo: question.isYesOrNo,
    canTakeBack: talk.undo !== null,
    offer: talk.offer,
    labels: language.labels,
  };
  const richest = screenDirective(display, content, Infinity);
  return (room) => (bytesOf(richest) < room ? richest : screenDirective(display, content, room));
}

/**
 * Words and draws a turn, so that little is left to go wrong once it is saved. `context` is the
 * request envelope's, unchecked. `earlierSsml` is what a duplicate request was first told.
 */
export async function render(
  context: unknown,
  language: Language,
  turn: Turn,
  lastSaid: Speech | null,
  earlierSsml: string | null,
): Promise<{
  ssml: string;
  /** What to keep for the next "repeat". */
  said: Speech | null;
  /** The screen gets whatever room the session attributes leave, so they are needed to finish. */
  responseWith: (attributes: object) => Response;
}> {
  const { card, repeats, passing } = turn;
  const { messages } = language;
  const lines = (repeats && lastSaid) || word(turn.lines, messages);
  const statement = [...word(turn.notices, messages), ...lines];
  const worded = spokenResponse(language, statement, turn.question, turn.state.player);
  const ssml = earlierSsml ?? worded.outputSpeech.ssml;
  const spoken: Response = { ...worded, outputSpeech: { type: 'SSML', ssml } };

  const plain = (line: Line): string => plainText(line, messages);
  const cards: Pick<Response, 'card'> = card
    ? { card: { type: 'Simple', title: plain(card.title), content: plain(card.text) } }
    : {};
  const screenWithin = await screenOf(context, language, turn);
  return {
    ssml,
    // A passing reply, such as "take your time", is not what a player wants to hear again.
    said: passing && !repeats ? lastSaid : statement,
    responseWith(attributes) {
      // A long card is for those with no screen.
      const response = { ...spoken, ...(bytesOf(cards) <= SHORT_CARD && cards) };
      const screen = screenWithin?.(MOST_BYTES - bytesOf([response, attributes]));
      return screen ? { ...response, directives: [screen] } : { ...spoken, ...cards };
    },
  };
}
