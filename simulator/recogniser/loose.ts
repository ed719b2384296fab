import { GLUE, isQuestion, LIGHT, NEGATIONS, stem } from './english';
import { type Grammar, groupBy, type Match, type Reading, type Sample, slotRun } from './grammar';
import { isNumber } from './numbers';
import { SYNONYMS } from './synonyms';
import { core } from './trimming';
import { isSlot, NUMBER_SLOT, type Words } from './words';

/** The least likeness, from 0 to 1, that counts as a match. */
const THRESHOLD = 0.55;
/** The least weight that an utterance must share with a sample. */
const EVIDENCE = 0.55;
/** Weights, beside 1 for a word that only one intent uses. */
const WEIGHT = { glue: 0.12, slot: 0.35, unknown: 1, pair: 0.3 };
/** What a term earns when the sample lacks it but its intent uses it elsewhere. */
const FAMILIAR_CREDIT = 0.7;
/** What a match keeps when the utterance is a question and its intent is never asked as one. */
const MOOD_PENALTY = 0.6;

const GLUE_STEMS = new Set([...GLUE].map(stem));

interface Bag {
  readonly sample: Sample;
  readonly terms: ReadonlySet<string>;
  readonly isQuestion: boolean;
}

/** The stems of the words, and each pair of neighbours, which keeps something of their order. */
function toTerms(words: Words): Set<string> {
  const stems = words
    .filter((word) => !LIGHT.has(word))
    .map((word) => (NEGATIONS.has(word) ? 'not' : stem(SYNONYMS.get(word) ?? word)));
  return new Set([...stems, ...stems.slice(1).map((word, index) => `${stems[index]} ${word}`)]);
}

function toBag(sample: Sample): Bag {
  const words = core(sample.words);
  return { sample, terms: toTerms(words), isQuestion: isQuestion(words) };
}

/** Tells "is five safe" and "five, is it safe" from the remark "five is safe". */
function asks(words: Words): boolean {
  return (
    isQuestion(core(words)) ||
    /\b(is (it|that|there)|about|wonder|know|tell me)\b/.test(words.join(' '))
  );
}

/** Finds the sample that shares most with an utterance, rare words counting for more. */
export function createLooseMatcher(
  grammar: Grammar,
): (readings: readonly Reading[]) => Match | undefined {
  const byIntent = [...groupBy(grammar.samples.map(toBag), ({ sample }) => sample.intent)];
  const vocabularies = new Map(
    byIntent.map(([intent, bags]) => [intent, new Set(bags.flatMap(({ terms }) => [...terms]))]),
  );
  const users = groupBy(
    [...vocabularies.values()].flatMap((terms) => [...terms]),
    (term) => term,
  );
  const candidates = byIntent.flatMap(([intent, bags]) =>
    grammar.guessable.has(intent) ? bags : [],
  );
  const asked = new Set(
    candidates.filter((bag) => bag.isQuestion).map(({ sample }) => sample.intent),
  );
  const bySlots = groupBy(
    candidates.map((bag) => ({
      ...bag,
      weight: [...bag.terms].reduce((sum, term) => sum + weigh(term), 0),
    })),
    ({ sample }) => slotRun(sample.words),
  );

  function weigh(term: string): number {
    const rarity = (users.get(term)?.length ?? Infinity) ** -0.4;
    if (term.includes(' ')) return WEIGHT.pair * rarity;
    if (isSlot(term)) return WEIGHT.slot;
    if (GLUE_STEMS.has(term)) return WEIGHT.glue;
    return rarity > 0 ? rarity : WEIGHT.unknown;
  }

  function likeness(heard: ReadonlyMap<string, number>, bag: Bag & { weight: number }): number {
    if (heard.has('not') !== bag.terms.has('not')) return 0;
    const vocabulary = vocabularies.get(bag.sample.intent);
    let [shared, familiar, total] = [0, 0, 0];
    for (const [term, weight] of heard) {
      total += weight;
      if (bag.terms.has(term)) shared += weight;
      else if (isNumber(term)) return 0;
      else if (vocabulary?.has(term)) familiar += weight * FAMILIAR_CREDIT;
    }
    if (shared + familiar < EVIDENCE) return 0;
    // Explaining what was said matters more than using the whole of the sample.
    return ((shared + familiar) / total) ** 0.7 * (shared / bag.weight) ** 0.35;
  }

  return (readings) => {
    let best: Match | undefined;
    let bestScore = THRESHOLD;
    for (const { words, values } of readings) {
      if (words.includes(NUMBER_SLOT) && !asks(words)) continue;
      const point = core(words);
      const heard = new Map([...toTerms(point)].map((term) => [term, weigh(term)]));
      for (const bag of bySlots.get(slotRun(words)) ?? []) {
        const isOutOfMood = isQuestion(point) && !asked.has(bag.sample.intent);
        const score = likeness(heard, bag) * (isOutOfMood ? MOOD_PENALTY : 1);
        if (score > bestScore) [best, bestScore] = [{ sample: bag.sample, values }, score];
      }
    }
    return best;
  };
}
