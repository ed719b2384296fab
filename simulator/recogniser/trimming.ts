import { CLOSERS, OPENERS } from './english';

type Words = readonly string[];

function withoutOpener(words: Words, openers: readonly string[]): Words[] {
  const text = words.join(' ');
  return openers
    .filter((opener) => text.startsWith(opener) && text[opener.length] === ' ')
    .map((opener) => words.slice(opener.split(' ').length));
}

function withoutCloser(words: Words): Words[] {
  const text = words.join(' ');
  return CLOSERS.filter(
    (closer) => text.endsWith(closer) && text.at(-closer.length - 1) === ' ',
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
export function trimmings(words: Words): Words[] {
  return stages(words, (stage) => withoutOpener(stage, OPENERS))
    .flatMap((stage) => stages(stage, withoutCloser))
    .sort((a, b) => b.length - a.length);
}

/** What is left when every one of `openers` and every closer is gone. */
export function core(words: Words, openers: readonly string[]): Words {
  const opened = stages(words, (stage) => withoutOpener(stage, openers)).at(-1) ?? words;
  return stages(opened, withoutCloser).at(-1) ?? opened;
}
