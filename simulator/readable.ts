import type { ui } from 'ask-sdk-model';

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Speech as text to read: sounds and markup go, and no control character reaches a terminal. */
export function readable(speech: ui.OutputSpeech | undefined): string {
  if (speech === undefined) return '';
  const text =
    speech.type === 'PlainText'
      ? (speech.text ?? '')
      : speech.ssml
          .replace(/<\/?phoneme[^>]*>/g, '')
          .replace(/<[^>]*>/g, ' ')
          .replace(/&(amp|lt|gt|quot|apos);/g, (_, name: string) => ENTITIES[name] ?? '');
  return text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
}
