import { GOAL, PARTICLES, PIVOTS, presentStem, singular } from './english';
import { type Grammar, groupBy, type Match, type Reading, type Sample } from './grammar';
import { isNumber } from './numbers';
import { isSimple, type Outline, outline } from './outline';
import { NUMBER_SLOT } from './words';

/** An intent takes "at" with any of its verbs when this share of its samples use it. */
const AIMING_SHARE = 0.05;
const PIVOT_STEMS = new Set([...PIVOTS].map(presentStem));

interface Outlined extends Outline {
  readonly sample: Sample;
}

/** Matches only what accounts for every word heard, so that it is safe to act on. */
export interface StrictMatcher {
  /** Words that merely name what a number is: the "room" of "room five". */
  readonly labels: ReadonlySet<string>;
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

/**
 * Lends each longer sample the other ways in which its intent leads up to the same slot, so that
 * "aim at five" and "shoot at five then six" between them cover "aim at five then six".
 */
function crossed(outlined: readonly Outlined[]): Outlined[] {
  const opening = ({ sample, frame, lead }: Outlined): string =>
    `${sample.intent} ${frame.split('|')[0]} ${lead.join(' ')}`;
  const role = ({ sample, frame }: Outlined): string =>
    `${sample.intent} ${frame.split('|')[0]} ${sample.slots[0]}`;
  const withLead = outlined.filter(({ lead }) => lead.length > 0);
  const simple = new Map(
    withLead.filter(({ frame }) => isSimple(frame)).map((each) => [opening(each), each]),
  );
  const byRole = groupBy(simple.values(), role);
  const longer = new Map(
    withLead
      .filter((each) => !isSimple(each.frame) && simple.has(opening(each)))
      .map((each) => [`${each.sample.intent} ${each.frame} ${each.sample.slots.join()}`, each]),
  );
  return [...longer.values()].flatMap((each) => {
    const others = byRole.get(role(simple.get(opening(each)) ?? each)) ?? [];
    return others.map(({ lead, isAimed }) => ({ ...each, lead, isAimed }));
  });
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
  const byOpening = groupBy(
    [...outlined, ...crossed(outlined)],
    ({ lead, frame }) => `${lead[0]}/${frame}`,
  );
  const vocabulary = new Set(
    outlined.flatMap(({ sample, lead }) =>
      lead.map((word) => `${sample.intent} ${presentStem(word)}`),
    ),
  );
  const commands = new Map(
    grammar.samples
      .filter(({ words }) => words.length === 1)
      .map(({ words, intent }) => [presentStem(words.join()), intent]),
  );
  const colour = new Set([...PARTICLES, ...GOAL, ...labels, 'me', 'way'].map(presentStem));
  const aiming = new Set(
    [...groupBy(outlined, ({ sample }) => sample.intent)]
      .filter(([, own]) => own.filter(({ isAimed }) => isAimed).length >= own.length * AIMING_SHARE)
      .map(([intent]) => intent),
  );

  /** "Shoot at five" names a place, but "get up at five" names a time. */
  function suited(candidates: readonly Outlined[] | undefined, heard: Outline): Outlined[] {
    return (candidates ?? []).filter(
      ({ sample, isAimed }) => !heard.isAimed || isAimed || aiming.has(sample.intent),
    );
  }

  function isPadding(word: string, { intent, slots }: Sample): boolean {
    const stem = presentStem(word);
    if (PIVOT_STEMS.has(stem) || isNumber(word)) return false;
    if (slots.length > 0 && colour.has(stem)) return true;
    return vocabulary.has(`${intent} ${stem}`) && (commands.get(stem) ?? intent) === intent;
  }

  function padding(heard: Outline, { sample, lead, frame }: Outlined): number {
    // A word straight before a value may change what it is: "move forward one".
    const endsAlike = !frame.startsWith('|') || lead.at(-1) === heard.lead.at(-1);
    const hasVerb = lead.some((word) => !colour.has(word));
    const extra = endsAlike && hasVerb ? surplus(heard.lead, lead) : undefined;
    return extra?.every((word) => isPadding(word, sample)) ? extra.length : Infinity;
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
    same(reading) {
      const heard = outline(reading.words, labels);
      return unanimous(nearest(suited(byOutline.get(key(heard)), heard), reading));
    },
    padded(readings) {
      const fits = readings.flatMap(({ words, values }) => {
        const heard = outline(words, labels);
        const candidates = [...new Set(heard.lead)].flatMap(
          (word) => byOpening.get(`${word}/${heard.frame}`) ?? [],
        );
        return suited(candidates, heard)
          .map((each) => ({ sample: each.sample, values, extra: padding(heard, each) }))
          .filter(({ extra }) => extra < Infinity);
      });
      const least = Math.min(...fits.map(({ extra }) => extra));
      return unanimous(fits.filter(({ extra }) => extra === least));
    },
  };
}
