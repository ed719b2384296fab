import { ASKING, CARRIERS, CLOSERS, OPENERS, PROGRESSIVE } from './english';
import type { Words } from './words';

/** More ways than this to trim an utterance mean that it is little but fillers. */
const MAX_TRIMMINGS = 40;

function withoutStart(words: Words, phrases: readonly string[]): Words[] {
  const text = words.join(' ');
  return phrases
    .filter((phrase) => text[phrase.length] === ' ' && text.startsWith(phrase))
    .map((phrase) => words.slice(phrase.split(' ').length));
}

function withoutCloser(words: Words): Words[] {
  const text = words.join(' ');
  return CLOSERS.filter(
    (closer) => text.at(-closer.length - 1) === ' ' && text.endsWith(closer),
  ).map((closer) => words.slice(0, -closer.split(' ').length));
}

/** Applies `shorten` over and over, and gives every length reached, the longest first. */
function stages(words: Words, shorten: (words: Words) => Words[]): Words[] {
  const byLength = new Map([[words.length, words]]);
  for (const stage of byLength.values()) {
    for (const shorter of shorten(stage)) byLength.set(shorter.length, shorter);
  }
  return [...byLength.values()].sort((a, b) => b.length - a.length);
}

/** The utterance with more and more of the talk round its point cut off, the fullest first. */
export function trimmings(words: Words, isBareValue: (word: string) => boolean): Words[] {
  const withoutOpener = (stage: Words): Words[] => [
    ...withoutStart(stage, OPENERS),
    ...withoutStart(stage, PROGRESSIVE).filter(([next = '']) => next.endsWith('ing')),
    ...withoutStart(stage, CARRIERS).filter(([next = '']) => !isBareValue(next)),
  ];
  const trimmed: Words[] = [];
  for (const stage of stages(words, withoutOpener)) {
    trimmed.push(...stages(stage, withoutCloser));
    if (trimmed.length > MAX_TRIMMINGS) return [words];
  }
  return trimmed.sort((a, b) => b.length - a.length);
}

const PREAMBLES = [...OPENERS, ...CARRIERS, ...ASKING];

/** What is left when every opener and closer is gone. */
export function core(words: Words): Words {
  const opened = stages(words, (stage) => withoutStart(stage, PREAMBLES)).at(-1) ?? words;
  return stages(opened, withoutCloser).at(-1) ?? opened;
}
