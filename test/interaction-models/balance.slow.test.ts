import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { balancedSamples } from '../../interaction-models/balance';
import { expand } from '../../interaction-models/expand';
import { buildModel, UTTERANCES } from '../../interaction-models/model';
import { createMatcher, readGrammar } from '../../simulator/recogniser/samples';
import { createReader } from '../../simulator/recogniser/words';
import { LANGUAGES, packOf, phrasesIn } from '../languages/profiles';
import { languageOf, modelFile } from '../skill-package/package';
import { overlapsIn } from './overlaps';

describe('balancing', () => {
  const CAVES = '(one|two|three|four|five|six)';
  const patterns = {
    MoveIntent: [`(go|walk|run|crawl) (to|into|towards) (cave|room) ${CAVES}`],
    RemarkIntent: [`(never|don't) (go|walk|run) (to|into) {cave}`],
  };
  const padding = { any: '(um _|_ please)', leads: 'can you _', verbs: /^go / };
  const balanced = (limit, changes = {}) =>
    [
      ...balancedSamples(
        { ...patterns, ...changes },
        () => false,
        { padding, choices: UTTERANCES.en.choices },
        limit,
      ).values(),
    ].flat();

  it('fills the room that it has', () => {
    expect(balanced(60)).toHaveLength(60);
    expect(balanced(1000)).toHaveLength(144 + 12);
  });

  it('refuses to drop what is essential', () => {
    expect(() => balanced(8)).toThrow('only 8 can be shipped');
  });

  it('drops no more samples than a new pattern brings', () => {
    const after = balanced(60, { MoveIntent: ['(hop|skip) over there', ...patterns.MoveIntent] });
    expect(balanced(60).filter((sample) => !after.includes(sample))).toHaveLength(2);
  });

  it('pads some samples, gives a lead only to a verb, and never pads a yes', () => {
    const yeses = '(yes|yeah|yep|aye) (indeed|sir|madam|do|really)';
    const samples = balanced(1000, { 'AMAZON.YesIntent': [yeses] });
    expect(samples).toEqual(expect.arrayContaining(expand(yeses)));
    expect(samples.some((sample) => sample.startsWith('um '))).toBe(true);
    const led = samples.filter((sample) => sample.startsWith('can you '));
    expect(new Set(led.map((sample) => sample.split(' ')[2]))).toEqual(new Set(['go']));
  });
});

describe.each(LANGUAGES)('the shipped model for %s', (code, locale) => {
  const [whole, shipped] = [buildModel(locale), JSON.parse(modelFile(locale))];
  const samplesOf = (model) =>
    new Map(languageOf(model).intents.map(({ name, samples }) => [name, samples]));
  const [all, kept] = [samplesOf(whole), samplesOf(shipped)];
  const words = (sample) => sample.split(' ');

  it('has at most 7,000 samples', () => {
    expect([...kept.values()].flat().length).toBeLessThanOrEqual(7000);
  });

  it('is under the million characters at which Amazon has refused a model', () => {
    expect(modelFile(locale).length).toBeLessThan(1_000_000);
  });

  it.each([
    ['word', words],
    ['set of slots', (sample) => [(sample.match(/{\w+}/g) ?? []).sort().join()]],
    ['sample of one word', (sample) => (words(sample).length === 1 ? [sample] : [])],
  ])('keeps every %s in its intent', (_, partsOf) => {
    const lost = [...all].flatMap(([intent, samples]) => {
      const partsIn = (list) => list.flatMap((sample) => partsOf(sample, intent));
      const present = new Set(partsIn(kept.get(intent)));
      return partsIn(samples).filter((part) => !present.has(part));
    });
    expect(lost).toEqual([]);
  });

  it('has no utterance that two intents match, padding included', () => {
    expect(overlapsIn(shipped, packOf(locale))).toEqual([]);
  });

  it('keeps the first wording of every pattern', () => {
    const lost = Object.entries<string[]>(UTTERANCES[code].samples).flatMap(
      ([intent, patterns]) => {
        const present = new Set(kept.get(intent));
        return patterns.filter((pattern) => !present.has(expand(pattern)[0]));
      },
    );
    expect(lost).toEqual([]);
  });

  // The generator reads the messages' source, so this reads what they say in play.
  it('keeps the sample of every phrase that a transcript suggests', () => {
    const folder = join(__dirname, code === 'en' ? '../transcripts' : `../languages/${code}`);
    const phrases = readdirSync(folder)
      .filter((file) => file.endsWith('.txt'))
      .flatMap((file) => phrasesIn(readFileSync(join(folder, file), 'utf8'), locale));
    const reader = createReader(packOf(locale));
    const [matched, stillMatched] = [whole, shipped].map(({ interactionModel }) => {
      const match = createMatcher(
        readGrammar(interactionModel.languageModel, packOf(locale), reader),
      );
      return [...new Set(phrases)].filter((phrase) => match(reader.read(phrase)).length > 0);
    });
    expect(matched.length).toBeGreaterThan(5);
    expect(stillMatched).toEqual(matched);
  });
});
