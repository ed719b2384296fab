import { exitsOf, isCave, tunnelsOf } from '../../../lambda/games/caves';
import { ALL_CAVES, CAVE_SYSTEMS, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import { distancesFrom } from './oracle';

describe.each(CAVE_SYSTEMS)('the %s', (system) => {
  const table = CAVE_TABLES[system];

  it('has twenty caves, each with three tunnels out and three in', () => {
    expect(table.map((tunnels) => tunnels.length)).toEqual(ALL_CAVES.map(() => 3));
    const arrivals = ALL_CAVES.map((cave) => table.flat().filter((to) => to === cave).length);
    expect(arrivals).toEqual(ALL_CAVES.map(() => 3));
  });

  it('leads from every cave to every other', () => {
    for (const cave of ALL_CAVES) expect(distancesFrom(table, [cave]).size).toBe(20);
  });

  it(system === 'lattice' ? 'has only one-way tunnels' : 'has only two-way tunnels', () => {
    const returns = ALL_CAVES.flatMap((cave) =>
      tunnelsOf(table, cave).map((to) => tunnelsOf(table, to).includes(cave)),
    );
    expect(new Set(returns)).toEqual(new Set([system !== 'lattice']));
  });
});

it('makes a dodecahedron: from any cave, rings of 3, 6, 6, 3 and 1', () => {
  for (const cave of ALL_CAVES) {
    const distances = [...distancesFrom(CAVE_TABLES.dodecahedron, [cave]).values()];
    const rings = [1, 2, 3, 4, 5].map((ring) => distances.filter((far) => far === ring).length);
    expect(rings).toEqual([3, 6, 6, 3, 1]);
  }
});

it('names exits once each, in order, without loops', () => {
  expect(exitsOf(CAVE_TABLES.dendrite, 1)).toEqual([5]);
  expect(exitsOf(CAVE_TABLES.dendrite, 9)).toEqual([8, 10]);
  expect(exitsOf(CAVE_TABLES.mobius, 1)).toEqual([2, 3, 20]);
});

it('knows a cave from any other number', () => {
  expect(
    [0, 1, 1.5, 20, 21, -1, NaN, Infinity].filter((value) => isCave(CAVE_TABLES.torus, value)),
  ).toEqual([1, 20]);
});
