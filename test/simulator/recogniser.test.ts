import { valuesOf } from '../../bench/phrases/score';
import { PACK } from '../../simulator/languages/en/pack';
import { createRecogniser } from '../../simulator/recogniser';

const NUMBER = 'AMAZON.NUMBER';
const FALLBACK = 'AMAZON.FallbackIntent';

/** Another skill altogether, since the recogniser is to know nothing of the game. */
function pizzaModel(samples = ['order {count} {topping} pizzas', 'order {count} pizzas']) {
  const slots = [
    { name: 'count', type: NUMBER },
    { name: 'topping', type: 'TOPPING' },
  ];
  const intents = [
    { name: 'OrderIntent', slots, samples },
    {
      name: 'TablesIntent',
      slots: ['a', 'b', 'c'].map((name) => ({ name, type: NUMBER })),
      samples: ['{a}', '{a} {b}', '{a} {b} {c}'],
    },
    { name: 'HoursIntent', samples: ['when do you open', 'what are your opening hours'] },
    { name: 'ChatIntent', samples: ['we are hungry', 'I hope not'] },
    { name: 'AMAZON.YesIntent' },
  ];
  const values = [{ id: 'fungi', name: { value: 'mushroom', synonyms: ['wild porcini'] } }];
  return {
    interactionModel: {
      languageModel: {
        invocationName: 'pizza corner',
        intents,
        types: [{ name: 'TOPPING', values }],
      },
    },
  };
}

const ROLES = {
  isFree: (name) => ['HoursIntent', 'ChatIntent'].includes(name),
  remark: 'ChatIntent',
};
const recogniser = createRecogniser(pizzaModel(), PACK, ROLES);

function resolutions(result: object) {
  return {
    resolutionsPerAuthority: [
      { authority: expect.stringMatching(/^amzn1\.er-authority\..+\.TOPPING$/), ...result },
    ],
  };
}

describe('recognise', () => {
  it('delivers digits, what was said, and what that resolves to', () => {
    const topping = {
      value: 'wild porcini',
      resolutions: resolutions({
        status: { code: 'ER_SUCCESS_MATCH' },
        values: [{ value: { name: 'mushroom', id: 'fungi' } }],
      }),
    };
    expect(
      recogniser.recognise('Um, I’d like to order TWO wild porcini pizzas, please!'),
    ).toStrictEqual({
      name: 'OrderIntent',
      confirmationStatus: 'NONE',
      slots: {
        count: {
          name: 'count',
          value: '2',
          confirmationStatus: 'NONE',
          slotValue: { type: 'Simple', value: '2' },
        },
        topping: {
          name: 'topping',
          ...topping,
          confirmationStatus: 'NONE',
          slotValue: { type: 'Simple', ...topping },
        },
      },
    });
  });

  it('delivers an unfilled slot with no value', () => {
    expect(recogniser.recognise('order 2 pizzas').slots?.topping).toStrictEqual({
      name: 'topping',
      confirmationStatus: 'NONE',
    });
  });

  it('guesses at what is declared free, and at nothing else', () => {
    const question = 'what hours are you open on Sundays';
    const cautious = createRecogniser(pizzaModel(), PACK, { isFree: () => false });
    expect(recogniser.recognise(question).name).toBe('HoursIntent');
    expect(cautious.recognise(question).name).toBe(FALLBACK);
    expect(recogniser.recognise('order 2 pizzas on Sundays').name).toBe(FALLBACK);
  });

  it.each([
    'order order three pizzas',
    'order, um, three pizzas',
    'we are hungry, so order three pizzas',
  ])('finds the order in "%s"', (text) => {
    expect(valuesOf(recogniser.recognise(text))).toEqual({ count: '3' });
  });

  it.each([
    'she keeps saying it, order three pizzas',
    'I hope not order three pizzas',
    'we are hungry, three',
    'give me three',
    'order two pizzas, order three pizzas',
  ])('drops no words to find one in "%s"', (text) => {
    expect(valuesOf(recogniser.recognise(text))).toEqual({});
  });

  it('passes on a word that sounds like a number, at the end of a sample only', () => {
    const { recognise } = createRecogniser(pizzaModel(['order pizza number {count}']), PACK, ROLES);
    expect(valuesOf(recognise('order pizza number for'))).toEqual({ count: 'for' });
    expect(recognise('for').name).toBe(FALLBACK);
  });

  it('knows only the built-in intents that the model lists, and nothing of the game', () => {
    expect(recogniser.recognise('yep').name).toBe('AMAZON.YesIntent');
    expect(recogniser.recognise('nope').name).toBe(FALLBACK);
    expect(recogniser.recognise('shoot five').name).toBe(FALLBACK);
  });

  it.each([
    ['nineteen', '19'],
    ['twenty one', '21'],
    ['twenty-one', '21'],
    ['twenty and one', '20 1'],
    ['twenty, one', '20 1'],
    ['twenty eleven', '20 11'],
    ['one two', '1 2'],
    ['2,3,4', '2 3 4'],
    ['2-3-4', '2 3 4'],
    ['2 -> 3 & 4', '2 3 4'],
    ['#7.', '7'],
    ['011', '011'],
    ['999', '999'],
    ['-3', '-3'],
    ['3.5', '3.5'],
    ['a hundred', '100'],
  ])('reads "%s" as %s', (text, numbers) => {
    expect(Object.values(valuesOf(recogniser.recognise(text))).join(' ')).toBe(numbers);
  });

  it.each([
    '',
    '  ',
    '?!',
    '🍕',
    '<b>5</b>',
    '{a}',
    '{amazon.number}',
    'constructor',
    '5th',
    '5 + 3',
    'minus three',
    'three point five',
    '1 2 3 4',
    'that one',
  ])('falls back on "%s"', (text) => {
    expect(recogniser.recognise(text)).toStrictEqual({
      name: FALLBACK,
      confirmationStatus: 'NONE',
    });
  });

  it('reads up to 200 characters and 30 words', () => {
    expect(recogniser.recognise('yes'.padEnd(200)).name).toBe('AMAZON.YesIntent');
    expect(recogniser.recognise('yes'.padEnd(201)).name).toBe(FALLBACK);
    expect(recogniser.recognise(`${'um '.repeat(29)}yes`).name).toBe('AMAZON.YesIntent');
    expect(recogniser.recognise(`${'um '.repeat(30)}yes`).name).toBe(FALLBACK);
  });
});

describe('another language', () => {
  const lists = Object.keys(PACK).filter((key) => Array.isArray(PACK[key]));
  const pack = {
    ...Object.fromEntries(lists.map((key) => [key, []])),
    spellings: { 5: ['fünf'], 17: ['dix-sept'], 10: ['dix'], 7: ['sept'] },
    builtIns: { 'AMAZON.YesIntent': ['sí'] },
    invocation: { before: ['öffne'], after: [] },
    synonyms: {},
    light: ['äh'],
    closers: ["s'il vous plaît"],
  };
  const model = pizzaModel(['größe {count}', "l'œuf {count}", 'añade {count}']);
  const { recognise, invocation } = createRecogniser(model, pack, ROLES);

  it.each([
    ['Größe fünf', '5'],
    ['GROSSE, ah, FUNF', '5'],
    ['Gro\u0308ße fu\u0308nf', '5'],
    ['l’oeuf dix-sept, s’il vous plait', '17'],
    ['¡Anade ５!', '5'],
    ['dix, sept', '10 7'],
  ])('reads "%s" whatever its case and accents', (text, numbers) => {
    expect(Object.values(valuesOf(recognise(text))).join(' ')).toBe(numbers);
  });

  it('needs nothing but its pack, and knows no English', () => {
    expect(recognise('¿Si?').name).toBe('AMAZON.YesIntent');
    expect(invocation('offne pizza corner')).toEqual({ request: '' });
    for (const text of ['yes', 'five', 'um 5']) expect(recognise(text).name).toBe(FALLBACK);
  });
});

describe('intent', () => {
  it('builds what speech would have', () => {
    expect(recogniser.intent('OrderIntent', { count: '2', topping: 'mushroom' })).toStrictEqual(
      recogniser.recognise('order two mushroom pizzas'),
    );
  });

  it('resolves an id', () => {
    expect(valuesOf(recogniser.intent('OrderIntent', { topping: 'fungi' }))).toEqual({
      topping: 'fungi',
    });
  });

  it('passes on a value that resolves to nothing', () => {
    const slot = recogniser.intent('OrderIntent', { topping: 'ham & <egg>' }).slots?.topping;
    expect(slot?.value).toBe('ham & <egg>');
    expect(slot?.resolutions).toStrictEqual(
      resolutions({ status: { code: 'ER_SUCCESS_NO_MATCH' } }),
    );
  });

  it('names an intent or a slot that the model lacks', () => {
    expect(() => recogniser.intent('PayIntent', {})).toThrow('no intent named "PayIntent"');
    expect(() => recogniser.intent('OrderIntent', { size: '9' })).toThrow('no slot named "size"');
  });
});

describe('invocation', () => {
  it.each([
    ['alexa, open pizza corner', ''],
    ['Alexa, launch Pizza Corner, please.', ''],
    ['pizza corner', ''],
    ['ask pizza corner when do you open', 'when do you open'],
    ['Alexa tell pizza corner to order 2, 3', 'order 2 , 3'],
    ['open pizza corner and order', 'order'],
    ['ask pizza corner today’s hours', 'today s hours'],
  ])('finds the request in "%s"', (text, request) => {
    expect(recogniser.invocation(text)).toEqual({ request });
  });

  it.each(['', 'alexa', 'open pizza', 'open pizza corners', 'I like pizza corner'])(
    'finds none in "%s"',
    (text) => {
      expect(recogniser.invocation(text)).toBeNull();
    },
  );
});

describe('createRecogniser', () => {
  it('says what is wrong with a model', () => {
    expect(() => createRecogniser({}, PACK, ROLES)).toThrow('no languageModel');
    expect(() => createRecogniser(pizzaModel(['order {size}']), PACK, ROLES)).toThrow(
      '"order {size}" names a slot that OrderIntent lacks',
    );
  });
});
