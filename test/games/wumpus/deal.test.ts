import { ALL_CAVES, CAVE_SYSTEMS, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import { digest } from '../../../lambda/games/random';
import { cavesInRange, replay, start } from '../../../lambda/games/wumpus/deal';
import { byTier } from '../../support/tier';
import { evenly, expectSpread, ramble, seeds } from './fixtures';
import { canBeShot } from './oracle';

describe.each(CAVE_SYSTEMS)('a deal in the %s', (system) => {
  const deals = seeds(byTier(200, 1_000)).map((seed) => start(system, seed));

  it('fills six different caves and gives five arrows', () => {
    for (const { known, secret } of deals) {
      expect(new Set([known.cave, secret.wumpus, ...secret.pits, ...secret.bats]).size).toBe(6);
      expect([secret.pits.length, secret.bats.length, known.arrows]).toEqual([2, 2, 5]);
    }
  });

  it('never lets pits cut the player off from every shot', () => {
    const hopeless = deals.filter(
      ({ known, secret }) =>
        !canBeShot(CAVE_TABLES[system], known.cave, secret.pits, secret.wumpus),
    );
    expect(hopeless).toEqual([]);
  });

  it('with a quiet start has no warning, and is the same deal if that was quiet already', () => {
    const quiet = seeds(200).map((seed) => start(system, seed, true));
    expect(quiet.flatMap(({ known }) => known.warnings)).toEqual([]);
    const quietAlready = seeds(200).filter((seed) => deals[seed].known.warnings.length === 0);
    expect(quietAlready).not.toEqual([]);
    for (const seed of quietAlready) expect(quiet[seed]).toEqual(deals[seed]);
  });

  it('is replayed from the same six places with nothing remembered', () => {
    for (const seed of seeds(30)) {
      const { dealt, hunts } = ramble(system, seed, 60);
      const ended = hunts.at(-1)!;
      expect(replay(ended)).toEqual({
        known: dealt.known,
        secret: { ...dealt.secret, luck: ended.secret.luck },
      });
    }
  });
});

it('deals the same for the same seed', () => {
  expect(start('dodecahedron', 42)).toEqual(start('dodecahedron', 42));
  expect(start('dodecahedron', 42)).not.toEqual(start('dodecahedron', 43));
});

it('deals for each seed what the first release dealt', () => {
  const deals = CAVE_SYSTEMS.flatMap((system) => seeds(200).map((seed) => start(system, seed)));
  const places = deals.map(({ known, secret }) =>
    [known.cave, secret.wumpus, secret.pits, secret.bats, secret.luck].join(),
  );
  expect(digest(places.join())).toBe(861_995_984);
});

it('spreads the player and each hazard evenly over the dodecahedron', () => {
  const deals = seeds(4_000).map((seed) => start('dodecahedron', seed));
  const places = deals.map(({ known, secret: { wumpus, pits, bats } }) =>
    [known.cave, wumpus].concat(pits, bats),
  );
  for (const at of seeds(6)) {
    expectSpread(
      places.map((six) => six[at]),
      evenly(ALL_CAVES),
    );
  }
});

it('counts a cave as in range up to five caves beyond where the player can walk', () => {
  const range = cavesInRange(CAVE_TABLES.dendrite, 1, [7, 3]);
  expect(ALL_CAVES.filter((cave) => !range.has(cave))).toEqual([17, 18, 19, 20]);
});
