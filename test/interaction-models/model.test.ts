import { valuesOf } from '../../bench/phrases/score';
import { LOCALES } from '../../interaction-models/locales';
import { buildModel, modelText } from '../../interaction-models/model';
import { CHOICES } from '../../lambda/dialog/intents';
import { inputFor } from '../../simulator/locale-input';
import { codeOf, LANGUAGES } from '../languages/profiles';
import { filledSamples, languageOf, loadPackage, modelFile } from '../skill-package/package';

describe('the generated models', () => {
  it.each(LOCALES)('are up to date for %s (if not, run `npm run generate`)', (locale) => {
    // Comparing as a boolean keeps thousands of lines out of the failure.
    expect(modelFile(locale) === modelText(locale)).toBe(true);
  });

  it('are the same for every locale of a language', () => {
    const texts = new Set(LOCALES.map((locale) => `${codeOf(locale)} ${modelFile(locale)}`));
    expect(texts.size).toBe(LANGUAGES.length);
  });

  it('are one to a locale', () => {
    expect(Object.keys(loadPackage().models).sort()).toEqual([...LOCALES].sort());
  });
});

describe.each(LANGUAGES)('the model for %s', (_, locale) => {
  const model = buildModel(locale);
  const recogniser = inputFor(locale).recogniser;
  const { intents, types } = languageOf(model);

  it('gives every sample to its own intent, with its own slots', () => {
    const samples = filledSamples(model);
    const heard = samples.map(({ text }) => {
      const intent = recogniser.recognise(text);
      return { intent: intent.name, text, values: valuesOf(intent) };
    });
    expect(heard).toEqual(samples);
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
