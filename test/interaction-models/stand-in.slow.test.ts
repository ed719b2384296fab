import { train } from '../../bench/stand-in/classifier';
import { PACK } from '../../simulator/languages/en/pack';

const number = [{ name: 'cave', type: 'AMAZON.NUMBER' }];
const names = ['rope', 'torch', 'stone', 'lamp', 'map', 'bow'];
const model = {
  intents: [
    { name: 'Move', slots: number, samples: ['go to {cave}', 'walk to {cave}', 'go {cave}'] },
    {
      name: 'Shoot',
      slots: number,
      samples: ['shoot {cave}', 'fire at {cave}', 'shoot at {cave}'],
    },
    { name: 'Gear', slots: [{ name: 'gear', type: 'GEAR' }], samples: ['{gear}'] },
    { name: 'AMAZON.StopIntent', samples: [] },
    // As in a real model, no intent has so large a share that it is the best blind guess.
    ...[...'abcdefghijklmnopqrstuvwxyz'].map((name) => ({ name, samples: [`${name}x`] })),
  ],
  types: [{ name: 'GEAR', values: names.map((value) => ({ name: { value } })) }],
};

describe('the stand-in for a recogniser that guesses', () => {
  const classify = train(
    model,
    { ...PACK, builtIns: { 'AMAZON.StopIntent': ['stop', 'end it'] } },
    1,
  );

  it.each([
    ['walk to seventeen', 'Move'],
    ['never shoot at 5', 'Shoot'],
    ['end the game', 'AMAZON.StopIntent'],
    ['constructor of wibbles', 'AMAZON.FallbackIntent'],
  ])('gives "%s" to %s', (utterance, intent) => expect(classify(utterance)).toBe(intent));

  it("learns every word of a slot's type from one sample", () => {
    expect(names.map(classify)).toEqual(names.map(() => 'Gear'));
  });
});
