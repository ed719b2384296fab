import type { ui } from 'ask-sdk-model';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** These stand between words. Any other tag wraps words, and may touch their punctuation. */
const GAPS = /(?:\s*<\/?(?:audio|break|p|s)\b[^>]*>)+\s*/g;

function withoutMarkup(ssml: string): string {
  return ssml
    .replace(GAPS, (gap, at: number) => (/^[,.:;?!]/.test(ssml.slice(at + gap.length)) ? '' : ' '))
    .replace(/<[^>]*>/g, '')
    .replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name] ?? '');
}

/** Speech as text to read: sounds and markup go, and no control character reaches a terminal. */
export function readable(speech: ui.OutputSpeech | undefined): string {
  if (speech === undefined) return '';
  const text = speech.type === 'PlainText' ? (speech.text ?? '') : withoutMarkup(speech.ssml);
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
