import { NORMAL_RATE } from '../dialog/player';
import type { Player } from '../dialog/player';
import type { Language } from '../languages/language';
import { LONGEST_PAUSE } from '../languages/speech';
import type { Part, Pronunciations, Speech } from '../languages/speech';
import { SOUNDS } from './sound-addresses';

const MOST_CLIPS = 5;

const isPause = (part: Part | undefined): part is { readonly pause: number } =>
  typeof part === 'object' && 'pause' in part;

/** Past Alexa's limit the earliest clips go: endings matter most. */
function withClipsCapped(speech: Speech, sounds: boolean): Speech {
  const clips = speech.flatMap((part, at) =>
    typeof part === 'object' && 'sound' in part ? [at] : [],
  );
  const dropped = sounds ? clips.slice(0, -MOST_CLIPS) : clips;
  return speech.filter((_, at) => !dropped.includes(at));
}

/** Runs text together, and pauses too: those in a row may count as one toward Alexa's limit. */
function merged(speech: Speech): Speech {
  const parts: Part[] = [];
  for (const part of speech) {
    const last = parts.at(-1);
    if (typeof last === 'string' && typeof part === 'string') {
      parts.splice(-1, 1, `${last} ${part}`);
    } else if (isPause(last) && isPause(part)) {
      parts.splice(-1, 1, { pause: Math.min(last.pause + part.pause, LONGEST_PAUSE) });
    } else if (part !== '') {
      parts.push(part);
    }
  }
  return parts;
}

/** Quotes need no escape outside an attribute, and are easier to read in the JSON pane as is. */
function escaped(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}

/** Without a pause, "4. 2 Otyughs" may be heard as 4.2, and "20, 1" as 21. */
function withNumbersApart(text: string): string {
  return text.replace(
    /(?<=\d)([,.:;?!]) (?=\d)/g,
    (_, mark: string) => `${mark} <break time="${mark === ',' ? 250 : 500}ms"/>`,
  );
}

function pronounced(text: string, pronunciations: Pronunciations): string {
  const words = Object.keys(pronunciations);
  if (words.length === 0) return text;
  return text.replace(
    new RegExp(`\\b(${words.join('|')})(?![\\w'])`, 'g'),
    (word) => `<phoneme alphabet="ipa" ph="${pronunciations[word]}">${word}</phoneme>`,
  );
}

type Speaker = Pick<Language, 'pronunciations' | 'oldOnesVoice'>;

function markup(part: Part, { pronunciations, oldOnesVoice }: Speaker): string {
  if (typeof part === 'string') return withNumbersApart(pronounced(escaped(part), pronunciations));
  if ('oldOne' in part) {
    const { name, locale } = oldOnesVoice;
    const words = withNumbersApart(escaped(part.oldOne));
    return `<voice name="${name}"><lang xml:lang="${locale}">${words}</lang></voice>`;
  }
  return 'sound' in part
    ? `<audio src="${SOUNDS[part.sound]}"/>`
    : `<break time="${part.pause}s"/>`;
}

const inAlexasVoice = (part: Part): Part =>
  typeof part === 'object' && 'oldOne' in part ? part.oldOne : part;

/** The inside of a speak element. */
export function ssmlOf(
  speech: Speech,
  { sounds, rate }: Pick<Player, 'sounds' | 'rate'>,
  speaker: Speaker,
): string {
  const ssml = merged(withClipsCapped(sounds ? speech : speech.map(inAlexasVoice), sounds))
    .map((part) => markup(part, speaker))
    .join(' ');
  return rate === NORMAL_RATE ? ssml : `<prosody rate="${rate}%">${ssml}</prosody>`;
}
