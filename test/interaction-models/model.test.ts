import { isDeepStrictEqual } from 'node:util';
import { valuesOf } from '../../bench/phrases/score';
import { LOCALES } from '../../interaction-models/locales';
import { buildModel, modelText } from '../../interaction-models/model';
import { CHOICES } from '../../lambda/dialog/choices';
import { inputFor } from '../../simulator/locale-input';
import { codeOf, LANGUAGES, packOf } from '../languages/profiles';
import { filledSamples, languageOf, loadPackage, modelFile } from '../skill-package/package';
import { overlapsIn } from './overlaps';

describe('the generated models', () => {
  it.each(LOCALES)('are up to date for %s (if not, run `npm run generate`)', (locale) => {
    // Comparing as a boolean keeps thousands of lines out of the failure.
    expect(modelFile(locale) === modelText(locale)).toBe(true);
  });

  it('are the same for every locale of a language, but for a built-in that only some have', () => {
    const shared = (locale) =>
      modelFile(locale).replace(/{\s+"name": "AMAZON.MoreIntent"[^}]+},?\s+/, '');
    const texts = new Set(LOCALES.map((locale) => `${codeOf(locale)} ${shared(locale)}`));
    expect(texts.size).toBe(LANGUAGES.length);
  });

  it('are one to a locale', () => {
    expect(Object.keys(loadPackage().models).sort()).toEqual([...LOCALES].sort());
  });
});

describe('the search for overlaps', () => {
  const slots = [
    { name: 'way', type: 'WAY' },
    { name: 'count', type: 'AMAZON.NUMBER' },
  ];
  const types = [{ name: 'WAY', values: [{ name: { value: 'south', synonyms: ['way down'] } }] }];

  it.each([
    ['shoot {way} {count}', 'shoot way down {count}', 1],
    ['go {count}', 'go one', 1],
    ['{way} {way}', 'south way down', 1],
    ['go {way}', 'go {count}', 0],
    ['go {way}', 'go way', 0],
  ])('finds in "%s" and "%s" %i', (first, second, count) => {
    const intents = [first, second].map((sample, at) => ({
      name: `${at}`,
      slots,
      samples: [sample],
    }));
    expect(overlapsIn({ interactionModel: { languageModel: { intents, types } } })).toHaveLength(
      count,
    );
  });
});

// These hold for every expansion of the patterns, whether or not it is shipped.
describe.each(LANGUAGES)('the whole model for %s', (_, locale) => {
  const model = buildModel(locale);
  const recogniser = inputFor(locale).recogniser;
  const { intents, types } = languageOf(model);

  it('gives every sample to its own intent, with its own slots', () => {
    const misheard = filledSamples(model).filter(({ intent, text, values }) => {
      const heard = recogniser.recognise(text);
      return heard.name !== intent || !isDeepStrictEqual({ ...valuesOf(heard) }, { ...values });
    });
    expect(misheard).toEqual([]);
  });

  it('has no utterance that two intents match, whatever fills their slots', () => {
    expect(overlapsIn(model, packOf(locale))).toEqual([]);
  });

  it('gives Cancel no samples, since it may quit', () => {
    expect(intents.find(({ name }) => name === 'AMAZON.CancelIntent').samples).toEqual([]);
  });

  // On an Echo such a sample attracts any short phrase, so each must be a prompt's natural answer.
  it('has few samples that are only a custom slot', () => {
    const custom = types.map(({ name }) => name);
    const bare = intents.filter(({ slots = [], samples = [] }) =>
      slots.some(({ name, type }) => custom.includes(type) && samples.includes(`{${name}}`)),
    );
    expect(bare.map(({ name }) => name).sort()).toEqual(
      ['Banter', 'Direction', 'Gear', 'Hunt', 'Hunter'].map((name) => `${name}Intent`),
    );
  });

  it('can fill every slot', () => {
    const unreachable = intents.flatMap(({ name, slots = [], samples = [] }) =>
      slots
        .filter((slot) => !samples.join().includes(`{${slot.name}}`))
        .map((slot) => `${name}.${slot.name}`),
    );
    expect(unreachable).toEqual([]);
  });

  it('has the ids that the dialog expects', () => {
    const ids = types.map(({ name, values = [] }) => [name, values.map(({ id }) => id)]);
    expect(Object.fromEntries(ids)).toEqual(CHOICES);
  });
});

describe('the English model', () => {
  const { recogniser } = inputFor('en-US');
  const { types } = languageOf(buildModel('en-US'));

  it.each([
    ['TOPIC', 'tell me about', 'topic'],
    ['CAVE_SYSTEM', 'play the', 'system'],
    ['DIRECTION', 'go', 'direction'],
    ['ITEM', 'pick up', 'item'],
    ['SIZE', 'make the dungeon', 'size'],
    ['SWITCH', 'wrapping', 'wrapping'],
    ['POSITION', 'take the', 'position'],
    ['SOUGHT', 'where is the', 'sought'],
    ['BANTER', 'say', 'banter'],
    ['GEAR', 'I choose', 'gear'],
    ['PLACE', 'take me to the', 'place'],
    ['DUNGEON_CHANGE', 'make it', 'change'],
  ])('resolves every word for a %s', (type, carrier, slot) => {
    for (const { id, name } of types.find((each) => each.name === type)!.values!) {
      for (const word of [name!.value, ...name!.synonyms]) {
        expect([word, valuesOf(recogniser.recognise(`${carrier} ${word}`))]).toEqual([
          word,
          { [slot]: id },
        ]);
      }
    }
  });
});
