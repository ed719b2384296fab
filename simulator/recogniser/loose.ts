import { FALLBACK, NO } from './built-ins';
import { GLUE, isQuestion, LIGHT, NEGATIONS, stem } from './english';
import { type Grammar, groupBy, type Match, type Reading, type Sample, slotRun } from './grammar';
import { isNumber } from './numbers';
import { SYNONYMS } from './synonyms';
import { core } from './trimming';
import { measureUsage } from './usage';
import { isSlot, NUMBER_SLOT, type Words } from './words';

/** The least likeness, from 0 to 1, that counts as a match. */
const THRESHOLD = 0.55;
/** The same, for a question that uses no word strange to the model. */
const QUESTION_THRESHOLD = 0.45;
/** The least weight that an utterance must share with a sample. */
const EVIDENCE = 0.55;
/** Weights, beside 1 for a word that only one intent uses. */
const WEIGHT = { glue: 0.12, slot: 0.35, unknown: 1, pair: 0.3 };
/** The most that a term earns when the sample lacks it but its intent uses it elsewhere. */
const FAMILIAR_CREDIT = 0.8;
/** What a match keeps when the utterance is a question and its intent is never asked as one. */
const MOOD_PENALTY = 0.6;
/** What a match keeps for each slot that it fills, so that plain samples win ties. */
const SLOT_PENALTY = 0.9;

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

/** "Um, am I done" is a question, but "I am done" is not, though their cores start alike. */
function isAsking(words: Words): boolean {
  const point = core(words);
  return isQuestion(point) && !/^(i|we)$/.test(words[words.indexOf(point[0] ?? '') - 1] ?? '');
}

function toBag(sample: Sample): Bag {
  return { sample, terms: toTerms(core(sample.words)), isQuestion: isAsking(sample.words) };
}

function sum<Item>(items: Iterable<Item>, value: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += value(item);
  return total;
}

/** Tells "is five safe" and "five, is it safe" from the remark "five is safe". */
function asks(words: Words): boolean {
  return (
    isAsking(words) ||
    /\b(is (it|that|there)|about(?! to)|wonder|know|tell me)\b/.test(words.join(' '))
  );
}

/** Finds the sample that shares most with an utterance, rare words counting for more. */
export function createLooseMatcher(
  grammar: Grammar,
): (readings: readonly Reading[]) => Match | undefined {
  const byIntent = [...groupBy(grammar.samples.map(toBag), ({ sample }) => sample.intent)];
  const usage = measureUsage(
    byIntent.map(([intent, bags]) => [intent, bags.map(({ terms }) => terms)]),
  );
  const candidates = byIntent
    .filter(([intent]) => grammar.guessable.has(intent) || intent === FALLBACK)
    .map(([intent, bags]) => ({
      intent,
      isAsked: bags.some((bag) => bag.isQuestion),
      bySlots: groupBy(
        bags.map((bag) => ({ ...bag, weight: sum(bag.terms, weigh) })),
        ({ sample }) => slotRun(sample.words),
      ),
    }));

  function weigh(term: string): number {
    const rarity = (usage.get(term)?.spread ?? Infinity) ** -0.4;
    if (term.includes(' ')) return WEIGHT.pair * rarity;
    if (isSlot(term)) return WEIGHT.slot;
    if (GLUE_STEMS.has(term)) return WEIGHT.glue;
    return rarity > 0 ? rarity : WEIGHT.unknown;
  }

  /** Scores one intent's samples against the terms heard, each of which comes with its weight. */
  function likenessTo(
    heard: ReadonlyMap<string, number>,
    intent: string,
  ): (bag: Bag & { weight: number }) => number {
    const credits = new Map(
      [...heard].map(([term, weight]) => {
        const fondness = usage.get(term)?.fondness.get(intent) ?? 0;
        return [term, weight * FAMILIAR_CREDIT * fondness ** 0.25];
      }),
    );
    const total = sum(heard.values(), Number);
    const familiar = sum(credits.values(), Number);
    const numbers = [...heard.keys()].filter((term) => isNumber(term));
    return ({ terms, weight }) => {
      if (heard.has('not') !== terms.has('not') || numbers.some((term) => !terms.has(term)))
        return 0;
      const shared = sum(terms, (term) => heard.get(term) ?? 0);
      if (shared === 0) return 0;
      const explained = shared + familiar - sum(terms, (term) => credits.get(term) ?? 0);
      // Explaining what was said matters more than using the whole of the sample.
      return explained < EVIDENCE ? 0 : (explained / total) ** 0.7 * (shared / weight) ** 0.35;
    };
  }

  function nearSamples({ words, values }: Reading): (Match & { score: number })[] {
    if (words.includes(NUMBER_SLOT) && !asks(words)) return [];
    const point = core(words);
    const isEnquiring = isAsking(words);
    const heard = new Map([...toTerms(point)].map((term) => [term, weigh(term)]));
    const isFamiliar = [...heard.keys()].every((term) => term.includes(' ') || usage.has(term));
    const least = isFamiliar && isEnquiring ? QUESTION_THRESHOLD : THRESHOLD;
    const slots = slotRun(words);
    return candidates.flatMap(({ intent, isAsked, bySlots }) => {
      const bags = bySlots.get(slots);
      if (!bags) return [];
      const likeness = likenessTo(heard, intent);
      const kept = (isEnquiring && !isAsked ? MOOD_PENALTY : 1) * SLOT_PENALTY ** values.length;
      return bags
        .map((bag) => ({ sample: bag.sample, values, score: likeness(bag) * kept }))
        .filter(({ score }) => score > least);
    });
  }

  return (readings) => {
    const [best] = readings.flatMap(nearSamples).sort((a, b) => b.score - a.score);
    // A refusal is guessed only from words that deny something.
    const denies = readings[0]?.words.some((word) => NEGATIONS.has(word));
    return best?.sample.intent === NO && !denies ? undefined : best;
  };
}
