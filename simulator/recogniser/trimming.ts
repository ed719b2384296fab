import { ASKING, CARRIERS, CLOSERS, OPENERS, PROGRESSIVE } from './english';
import { groupBy } from './grammar';
import type { Words } from './words';

/** More ways than this to trim an utterance mean that it is little but fillers. */
const MAX_TRIMMINGS = 40;

type Shorten = (words: Words) => Words[];

/** Gives the words without each of the phrases that they start with. */
function cutFromStart(phrases: readonly string[]): Shorten {
  const byFirst = groupBy(
    phrases.map((text) => text.split(' ')),
    ([first = '']) => first,
  );
  return (words) =>
    (byFirst.get(words[0] ?? '') ?? [])
      .filter(
        (phrase) => phrase.length < words.length && phrase.every((word, at) => word === words[at]),
      )
      .map((phrase) => words.slice(phrase.length));
}

function cutFromEnd(phrases: readonly string[]): Shorten {
  const cut = cutFromStart(phrases.map((text) => text.split(' ').reverse().join(' ')));
  return (words) => cut([...words].reverse()).map(({ length }) => words.slice(0, length));
}

const withoutOpener = cutFromStart(OPENERS);
const withoutCarrier = cutFromStart(CARRIERS);
const withoutProgressive = cutFromStart(PROGRESSIVE);
const withoutPreamble = cutFromStart([...OPENERS, ...CARRIERS, ...ASKING]);
const withoutCloser = cutFromEnd(CLOSERS);

/** Applies `shorten` over and over, and gives every length reached, the longest first. */
function stages(words: Words, shorten: Shorten): Words[] {
  const byLength = new Map([[words.length, words]]);
  for (const stage of byLength.values()) {
    for (const shorter of shorten(stage)) byLength.set(shorter.length, shorter);
  }
  return [...byLength.values()].sort((a, b) => b.length - a.length);
}

/** The utterance with more and more of the talk round its point cut off, the fullest first. */
export function trimmings(words: Words, isBareValue: (word: string) => boolean): Words[] {
  const withoutLead = (stage: Words): Words[] => [
    ...withoutOpener(stage),
    ...withoutProgressive(stage).filter(([next = '']) => next.endsWith('ing')),
    // In "I like five", "like" is no filler.
    ...withoutCarrier(stage).filter(([next = '']) => !isBareValue(next) && next !== 'like'),
  ];
  const trimmed: Words[] = [];
  for (const stage of stages(words, withoutLead)) {
    trimmed.push(...stages(stage, withoutCloser));
    if (trimmed.length > MAX_TRIMMINGS) return [words];
  }
  return trimmed.sort((a, b) => b.length - a.length);
}

/** What is left when every opener and closer is gone. */
export function core(words: Words): Words {
  const opened = stages(words, withoutPreamble).at(-1) ?? words;
  return stages(opened, withoutCloser).at(-1) ?? opened;
}
