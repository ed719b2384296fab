import { oddsOf } from '../../lambda/dialog/odds';
import { and, count, inOrder, odds } from '../../lambda/languages/en/words';

test('lists and counts read as speech', () => {
  expect([[1], [1, 2], [1, 2, 3]].map(and)).toEqual(['1', '1 and 2', '1, 2, and 3']);
  expect([[1], [1, 2], [1, 2, 3]].map(inOrder)).toEqual(['1', '1, then 2', '1, 2, then 3']);
  expect([0, 1, 2].map((n) => count(n, 'thief', 'thieves'))).toEqual([
    'no thieves',
    '1 thief',
    '2 thieves',
  ]);
});

test.each([
  [1 / 2, '1 in 2'],
  [2 / 3, '2 in 3'],
  [0.34, 'about 1 in 3'],
  [0.001, 'less than 1 in 100'],
  [0.999, 'more than 99 in 100'],
])('a chance of %f is "%s"', (chance, words) => expect(odds(oddsOf(chance))).toBe(words));

test('spoken odds are within five points of the truth, and never certain', () => {
  for (let chance = 0.01; chance <= 0.99; chance += 0.0013) {
    const [part, whole] = odds(oddsOf(chance)).match(/\d+/g).map(Number);
    expect(Math.abs(part / whole - chance)).toBeLessThan(0.05);
    expect(part > 0 && part < whole).toBe(true);
  }
});
