import { createDice, digest, MAX_SEED } from '../../lambda/games/random';

const rolls = (seed: number, count: number, limit: number) => {
  const dice = createDice(seed);
  return Array.from({ length: count }, () => dice.below(limit));
};

/** Pearson's statistic against an even spread over `kinds` values. */
function chiSquared(values: unknown[], kinds: number) {
  const counts = new Map<unknown, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  expect(counts.size).toBe(kinds);
  const expected = values.length / kinds;
  return [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

// An even spread stays below these 999 times in 1,000.
const CHI_SQUARED_LIMIT = { 20: 43.8, 24: 49.7 };

describe('dice', () => {
  it('roll the sequence that saved games rely on', () => {
    expect(rolls(0, 6, 1000)).toEqual([573, 237, 105, 296, 283, 856]);
    expect(rolls(MAX_SEED, 6, 1000)).toEqual([214, 985, 162, 414, 65, 349]);
    expect(createDice(1973).shuffle([1, 2, 3, 4, 5, 6])).toEqual([3, 5, 1, 2, 6, 4]);
  });

  it('carry on from their luck as if never stopped', () => {
    const dice = createDice(7);
    const first = [dice.below(100), dice.below(100)];
    expect([...first, ...rolls(dice.luck(), 8, 100)]).toEqual(rolls(7, 10, 100));
  });

  it('keep their luck within a seed’s range', () => {
    const dice = createDice(MAX_SEED);
    for (let roll = 0; roll < 100; roll++) {
      dice.below(2);
      expect(dice.luck()).toBe(dice.luck() >>> 0);
    }
  });

  it('roll evenly, within one seed and across neighbouring seeds', () => {
    const firsts = Array.from({ length: 20_000 }, (_, seed) => createDice(seed).below(20));
    expect(chiSquared(rolls(1, 20_000, 20), 20)).toBeLessThan(CHI_SQUARED_LIMIT[20]);
    expect(chiSquared(firsts, 20)).toBeLessThan(CHI_SQUARED_LIMIT[20]);
  });

  it('shuffle a copy into every order evenly', () => {
    const dice = createDice(2);
    const items = Object.freeze(['a', 'b', 'c', 'd']);
    const orders = Array.from({ length: 24_000 }, () => dice.shuffle(items).join(''));
    expect(chiSquared(orders, 24)).toBeLessThan(CHI_SQUARED_LIMIT[24]);
  });

  it('refuse to pick from nothing', () => {
    expect(() => createDice(0).pick([])).toThrow('Nothing to pick from');
  });
});

describe('digest', () => {
  it('is the same on every machine', () => {
    expect(digest('2026-01-01')).toBe(3709432924);
  });

  it('tells apart texts that differ by a digit or by order', () => {
    const texts = Array.from({ length: 5_000 }, (_, day) => `day ${day}`);
    expect(new Set(texts.map(digest)).size).toBe(texts.length);
  });
});
