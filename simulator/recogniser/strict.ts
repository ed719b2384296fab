import { LIGHT, PIVOTS, singular } from './english';
import { type Grammar, groupBy, type Match, type Reading, type Sample } from './grammar';
import { isNumber } from './numbers';
import { type Outline, outline } from './outline';
import { NUMBER_SLOT } from './words';

interface Outlined extends Outline {
  readonly sample: Sample;
}

/** Matches only what accounts for every word heard, so that it is safe to act on. */
export interface StrictMatcher {
  /** Words that merely name what a number is: the "room" of "room five". */
  readonly labels: ReadonlySet<string>;
  /** The intent that a word asks for when said alone, if any. */
  commandOf(word: string): string | undefined;
  /** A sample that differs only in words that carry no meaning. */
  same(reading: Reading): Match | undefined;
  /** A sample to which the reading adds only words that its intent uses elsewhere. */
  padded(readings: readonly Reading[]): Match | undefined;
}

/** Words that leave a bare number's intent unchanged, and stand before numbers in others too. */
function findLabels({ samples, bySentence }: Grammar): Set<string> {
  const bare = bySentence.get(NUMBER_SLOT)?.intent;
  return new Set(
    samples
      .filter(({ intent }) => intent !== bare)
      .map(({ words }) => words[words.indexOf(NUMBER_SLOT) - 1] ?? '')
      .filter(
        (word) => bare !== undefined && bySentence.get(`${word} ${NUMBER_SLOT}`)?.intent === bare,
      ),
  );
}

/** What `words` has besides `wanted`, or undefined unless it holds all of `wanted` in order. */
function surplus(words: readonly string[], wanted: readonly string[]): string[] | undefined {
  let matched = 0;
  const extra = words.filter((word) => {
    if (word !== wanted[matched]) return true;
    matched += 1;
    return false;
  });
  return matched === wanted.length ? extra : undefined;
}

/** The match, if all of them mean the same. */
function unanimous(matches: readonly Match[]): Match | undefined {
  const meaning = ({ sample, values }: Match): string =>
    [sample.intent, ...sample.slots, ...values].join();
  return new Set(matches.map(meaning)).size === 1 ? matches[0] : undefined;
}

export function createStrictMatcher(grammar: Grammar): StrictMatcher {
  const labels = findLabels(grammar);
  const outlined = grammar.samples.map((sample) => ({ sample, ...outline(sample.words, labels) }));
  const key = ({ lead, frame }: Outline): string => `${lead.join(' ')}/${frame}`;
  const byOutline = groupBy(outlined, key);
  const byFrame = groupBy(outlined, ({ frame }) => frame);
  const vocabulary = new Set(
    outlined.flatMap(({ sample, lead }) => lead.map((word) => `${sample.intent} ${word}`)),
  );
  const commandOf = (word: string): string | undefined => grammar.bySentence.get(word)?.intent;

  function isPadding(word: string, intent: string): boolean {
    if (PIVOTS.has(word) || isNumber(word)) return false;
    return vocabulary.has(`${intent} ${word}`) && (commandOf(word) ?? intent) === intent;
  }

  function padding(heard: Outline, { sample, lead, frame }: Outlined): number {
    // A word straight before a value may change what it is: "move forward one".
    const endsAlike = !frame.startsWith('|') || lead.at(-1) === heard.lead.at(-1);
    const hasVerb = lead.some((word) => !LIGHT.has(word));
    const extra = endsAlike && hasVerb ? surplus(heard.lead, lead) : undefined;
    return extra?.every((word) => isPadding(word, sample.intent)) ? extra.length : Infinity;
  }

  /** Of samples with one outline, those nearest in their very words. */
  function nearest(candidates: readonly Outlined[], { words, values }: Reading): Match[] {
    const distance = ({ sample }: Outlined): number =>
      sample.words.filter((word) => !words.includes(word)).length +
      words.filter((word) => !sample.words.includes(word) && word !== singular(word)).length;
    const least = Math.min(...candidates.map(distance));
    return candidates
      .filter((each) => distance(each) === least)
      .map(({ sample }) => ({ sample, values }));
  }

  return {
    labels,
    commandOf,
    same(reading) {
      const candidates = byOutline.get(key(outline(reading.words, labels)));
      return candidates && unanimous(nearest(candidates, reading));
    },
    padded(readings) {
      const fits = readings.flatMap(({ words, values }) => {
        const heard = outline(words, labels);
        return (byFrame.get(heard.frame) ?? [])
          .map((each) => ({ sample: each.sample, values, extra: padding(heard, each) }))
          .filter(({ extra }) => extra < Infinity);
      });
      const least = Math.min(...fits.map(({ extra }) => extra));
      return unanimous(fits.filter(({ extra }) => extra === least));
    },
  };
}
