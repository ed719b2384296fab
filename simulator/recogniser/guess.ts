import { startsAt } from './samples';
import type { Grammar, Match, Sample } from './samples';
import { isNumber, NUMBER_SLOT } from './words';
import type { Words } from './words';

/** A pair of words says less than either word, as both are counted already. */
const PAIR_WEIGHT = 0.4;
/** A word that no sample has counts against every sample, by this share of the rarest word. */
const UNKNOWN_WEIGHT = 0.8;
/** How much of a score is the intent's whole vocabulary; the rest is its nearest sample. */
const VOCABULARY_SHARE = 0.35;
/** A sample that shares less of the outline than this is too far to be worth scoring. */
const LEAST_SHARED = 0.2;
const SHORTEST_STEM = 3;

export interface Guess extends Match {
  /** From 0, for nothing in common, to 1. */
  readonly score: number;
}

interface Feature {
  weight: number;
  readonly samples: number[];
  readonly intents: Map<string, number>;
}

interface Found {
  readonly text: string;
  readonly words: Words;
}

/** Gives each intent's nearest sample, by the rarer words that it shares with an outline. */
export function createGuesser(
  { samples, wordings }: Grammar,
  endings: readonly string[],
): (outline: Words) => Guess[] {
  const stems = new Map<string, string>();
  function stem(word: string): string {
    if (isNumber(word)) return NUMBER_SLOT;
    const ending = endings.find(
      (each) => word.endsWith(each) && word.length - each.length >= SHORTEST_STEM,
    );
    return word.slice(0, word.length - (ending?.length ?? 0));
  }
  function featuresOf(words: Words, stemOf = stem): Set<string> {
    const roots = words.map(stemOf);
    return new Set([...roots, ...roots.map((root, at) => `${roots[at - 1] ?? ''} ${root}`)]);
  }
  const rememberedStem = (word: string): string =>
    stems.get(word) ?? stems.set(word, stem(word)).get(word) ?? word;

  const features = new Map<string, Feature>();
  const intentSizes = new Map<string, number>();
  samples.forEach(({ intent, words }, index) => {
    intentSizes.set(intent, (intentSizes.get(intent) ?? 0) + 1);
    for (const name of featuresOf(words, rememberedStem)) {
      const feature: Feature = features.get(name) ?? { weight: 0, samples: [], intents: new Map() };
      feature.samples.push(index);
      feature.intents.set(intent, (feature.intents.get(intent) ?? 0) + 1);
      features.set(name, feature);
    }
  });
  const rarity = (name: string, intents: number): number =>
    Math.log(1 + intentSizes.size / intents) * (name.includes(' ') ? PAIR_WEIGHT : 1);
  const sizes = new Float64Array(samples.length);
  for (const [name, feature] of features) {
    feature.weight = rarity(name, feature.intents.size);
    for (const index of feature.samples) sizes[index] = (sizes[index] ?? 0) + feature.weight;
  }
  const weightOf = (name: string): number =>
    features.get(name)?.weight ?? rarity(name, 1) * (name.includes(' ') ? 0.2 : UNKNOWN_WEIGHT);

  /** The longest wording of each custom slot type that the outline holds. */
  function choicesIn(outline: Words): Map<string, Found> {
    const found = new Map<string, Found>();
    for (const [type, options] of wordings) {
      for (const option of options) {
        const isLonger = option.words.length > (found.get(type)?.words.length ?? 0);
        if (isLonger && outline.some((_, at) => startsAt(outline, at, option.words))) {
          found.set(type, option);
        }
      }
    }
    return found;
  }

  function valuesFor(sample: Sample, outline: Words, choices: Map<string, Found>): string[] | null {
    const numbers = outline.filter(isNumber);
    const values = sample.words
      .filter((word) => word.startsWith('{'))
      .map((type) => (type === NUMBER_SLOT ? numbers.shift() : choices.get(type)?.text));
    return values.every((value) => value !== undefined) ? values : null;
  }

  /**
   * The outline as it stands, and with each choice that it holds put as that choice's slot. The
   * slot then counts for no more than its words do, since a common word is seldom the choice.
   */
  function readings(outline: Words, choices: Map<string, Found>): [Words, number][] {
    const slotted = [...choices].map(([type, { words }]): [Words, number] => {
      const at = outline.findIndex((_, at) => startsAt(outline, at, words));
      const weight = words.reduce((sum, word) => sum + weightOf(stem(word)), 0);
      return [[...outline.slice(0, at), type, ...outline.slice(at + words.length)], weight];
    });
    return [[outline, Infinity], ...slotted];
  }

  return (outline) => {
    const choices = choicesIn(outline);
    const best = new Map<string, Guess>();
    for (const [words, choiceWeight] of readings(outline, choices)) {
      const shared = new Float64Array(samples.length);
      const vocabulary = new Map<string, number>();
      let size = 0;
      for (const name of featuresOf(words)) {
        const isChoice = wordings.has(name);
        const weight = Math.min(weightOf(name), isChoice ? choiceWeight : Infinity);
        size += weight;
        const feature = features.get(name);
        for (const index of feature?.samples ?? []) {
          shared[index] = (shared[index] ?? 0) + weight;
        }
        for (const [intent, uses] of feature?.intents ?? []) {
          vocabulary.set(intent, (vocabulary.get(intent) ?? 0) + (weight * uses) / (uses + 0.5));
        }
      }
      for (let index = 0; index < samples.length; index++) {
        const weight = shared[index] ?? 0;
        if (weight < size * LEAST_SHARED) continue;
        const sample = samples[index] as Sample;
        const score =
          ((1 - VOCABULARY_SHARE) * weight) / Math.sqrt(size * (sizes[index] ?? 1)) +
          (VOCABULARY_SHARE * (vocabulary.get(sample.intent) ?? 0)) / size;
        if (score <= (best.get(sample.intent)?.score ?? 0)) continue;
        const values = valuesFor(sample, outline, choices);
        if (values) best.set(sample.intent, { sample, values, score });
      }
    }
    return [...best.values()];
  };
}
