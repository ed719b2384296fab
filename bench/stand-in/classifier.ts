import { NeuralNetwork } from '@nlpjs/neural';
import { createDice } from '../../lambda/games/random';
import type { Dice } from '../../lambda/games/random';
import type { LanguagePack } from '../../simulator/recogniser/pack';
import { readGrammar } from '../../simulator/recogniser/samples';
import type { Grammar, LanguageModel, Sample } from '../../simulator/recogniser/samples';
import { createReader, isNumber, NUMBER_SLOT } from '../../simulator/recogniser/words';
import type { Words } from '../../simulator/recogniser/words';

/** Training until it settles takes twice as long. With far fewer passes, luck sways the figures. */
const PASSES = 15;
/** An intent is trained to score 1 for its own samples, and 0 for the rest. */
const LEAST_SCORE = 0.3;

/** Each word and each pair of neighbours, with every number alike. */
function featuresOf(said: Words): Record<string, number> {
  const words = said.map((word) => (isNumber(word) ? NUMBER_SLOT : word));
  const pairs = ['^', ...words].map((word, at) => `${word} ${words[at] ?? '$'}`);
  // The library keeps features as an object's keys, where a bare "constructor" is taken.
  return Object.fromEntries([...words, ...pairs].map((feature) => [` ${feature}`, 1]));
}

/** Every sample with its slots filled, and more until each intent has met all its slots' words. */
function examplesOf({ samples, wordings }: Grammar, dice: Dice): Sample[] {
  const unmet = new Map<string, Words[]>();
  function fill(sample: Sample): Sample {
    const words = sample.words.flatMap((word) => {
      const options = wordings.get(word)?.map(({ words }) => words);
      if (!options) return word;
      const key = `${sample.intent} ${word}`;
      if (!unmet.has(key)) unmet.set(key, dice.shuffle(options));
      return unmet.get(key)?.pop() ?? dice.pick(options);
    });
    return { ...sample, words };
  }
  const examples = samples.map(fill);
  for (const [key, left] of unmet) {
    const [intent, type = ''] = key.split(' ');
    const carriers = samples.filter((each) => each.intent === intent && each.words.includes(type));
    while (left.length > 0) examples.push(fill(dice.pick(carriers)));
  }
  return dice.shuffle(examples);
}

/**
 * Trains a stand-in for Amazon's recogniser, which names the likeliest intent whatever it costs. Of
 * the pack it uses only the spellings and the built-in intents' phrases: no fillers or synonyms.
 */
export function train(
  model: LanguageModel,
  pack: LanguagePack,
  seed: number,
): (utterance: string) => string {
  const reader = createReader(pack);
  const network = new NeuralNetwork({ iterations: PASSES });
  network.train(
    examplesOf(readGrammar(model, { ...pack, oaths: {} }, reader), createDice(seed)).map(
      ({ intent, words }) => ({
        input: featuresOf(words),
        output: { [intent]: 1 },
      }),
    ),
  );
  return (utterance) =>
    Object.entries(network.run(featuresOf(reader.read(utterance)))).reduce(
      (best, each) => (each[1] > best[1] ? each : best),
      ['AMAZON.FallbackIntent', LEAST_SCORE],
    )[0];
}
