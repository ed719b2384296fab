import { ASKING, GLUE, isQuestion, LIGHT, NEGATIONS, OPENERS, stem } from './english';
import { type Grammar, groupBy, type Match, type Reading, type Sample, slotRun } from './grammar';
import { isNumber } from './numbers';
import { core } from './trimming';
import { isSlot } from './words';

/** An intent is an enquiry when at least this share of its samples are questions. */
const ENQUIRY_SHARE = 0.2;
/** The least likeness, from 0 to 1, that counts as a match. */
const THRESHOLD = 0.6;
/** How far the best intent must be ahead of the next. */
const MARGIN = 0.02;
const GLUE_WEIGHT = 0.15;
const UNKNOWN_WEIGHT = 0.9;
/** What a word earns when the sample lacks it but its intent uses it elsewhere. */
const FAMILIAR_CREDIT = 0.6;

const PREAMBLES = [...OPENERS, ...ASKING];
const GLUE_STEMS = new Set([...GLUE].map(stem));

interface Bag {
  readonly sample: Sample;
  readonly terms: ReadonlySet<string>;
}

function toTerms(words: readonly string[]): Set<string> {
  return new Set(
    core(words, PREAMBLES)
      .filter((word) => !LIGHT.has(word))
      .map((word) => (NEGATIONS.has(word) ? 'not' : stem(word))),
  );
}

function isEnquiry(samples: readonly Sample[]): boolean {
  return samples.filter(({ words }) => isQuestion(words)).length >= samples.length * ENQUIRY_SHARE;
}

/**
 * Finds the sample that shares most with an utterance, rare words counting for more. A guess is
 * harmless only as the answer to a question, so it offers no intent but an enquiry.
 */
export function createLooseMatcher(
  grammar: Grammar,
): (readings: readonly Reading[]) => Match | undefined {
  const byIntent = groupBy(grammar.samples, ({ intent }) => intent);
  const vocabularies = new Map(
    [...byIntent].map(([intent, samples]) => [
      intent,
      new Set(samples.flatMap(({ words }) => words.map(stem))),
    ]),
  );
  const users = groupBy(
    [...vocabularies.values()].flatMap((terms) => [...terms]),
    (term) => term,
  );
  const bags = groupBy(
    [...byIntent.values()]
      .filter(isEnquiry)
      .flat()
      .map((sample) => ({ sample, terms: toTerms(sample.words) })),
    ({ sample }) => slotRun(sample.words),
  );

  function weight(term: string): number {
    if (GLUE_STEMS.has(term)) return GLUE_WEIGHT;
    if (isSlot(term)) return 0.5;
    const intents = users.get(term)?.length;
    return intents === undefined ? UNKNOWN_WEIGHT : intents ** -0.35;
  }

  function likeness(heard: ReadonlyMap<string, number>, { sample, terms }: Bag): number {
    if (heard.has('not') !== terms.has('not')) return 0;
    let [shared, familiar, total, wanted] = [0, 0, 0, 0];
    for (const [term, value] of heard) {
      total += value;
      if (terms.has(term)) shared += value;
      else if (isNumber(term)) return 0;
      else if (vocabularies.get(sample.intent)?.has(term)) familiar += value * FAMILIAR_CREDIT;
    }
    if (shared <= 0.5) return 0;
    for (const term of terms) wanted += weight(term);
    return Math.sqrt(((shared + familiar) / total) * (shared / wanted));
  }

  return (readings) => {
    const scored = readings
      .flatMap(({ words, values }) => {
        const heard = new Map([...toTerms(words)].map((term) => [term, weight(term)]));
        return (bags.get(slotRun(words)) ?? []).map((bag) => ({
          sample: bag.sample,
          values,
          score: likeness(heard, bag),
        }));
      })
      .filter(({ score }) => score >= THRESHOLD)
      .sort((a, b) => b.score - a.score);
    const [best] = scored;
    const rival = scored.find(({ sample }) => sample.intent !== best?.sample.intent);
    return best && best.score - (rival?.score ?? 0) >= MARGIN ? best : undefined;
  };
}
