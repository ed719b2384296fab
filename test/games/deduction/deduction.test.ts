import { WARNINGS } from '../../../lambda/games/caves';
import { cavesIn, has, setOf } from '../../../lambda/games/deduction/cave-set';
import { deduce, deduceWithoutCounting } from '../../../lambda/games/deduction/deduce';
import {
  findingsAfter,
  isFair,
  isSolvable,
  isSolved,
  startsQuietly,
} from '../../../lambda/games/deduction/fairness';
import { carefulRun, parOf } from '../../../lambda/games/deduction/par';
import { createDice } from '../../../lambda/games/random';
import { ALL_CAVES, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';

const table = CAVE_TABLES.dodecahedron;

const clues = (count, warned, quiet) => ({
  count,
  warned: setOf(warned),
  quiet: setOf(quiet),
  empty: setOf([...warned, ...quiet]),
  found: 0,
});

function deal(seed) {
  const [start, wumpus, ...rest] = createDice(seed).shuffle(ALL_CAVES);
  const hazards = { smell: [wumpus], draft: rest.slice(0, 2), bats: rest.slice(2, 4) };
  return { table, start, hazards, deaf: rest.slice(4, 4 + (seed % 3)) };
}

const DEALS = Array.from({ length: 600 }, (_, seed) => deal(seed));

describe('the three deductions', () => {
  test('quiet clears the exits, and nothing else', () => {
    expect(cavesIn(deduce(table, clues(2, [], [1])).clear)).toEqual([1, 2, 5, 8]);
  });

  test('the only suspect holds the hazard', () => {
    expect(deduce(table, clues(2, [2], [1])).placed).toBe(0);
    expect(cavesIn(deduce(table, clues(2, [2], [1, 4])).placed)).toEqual([10]);
  });

  test('the last hazard is in the caves common to its warnings', () => {
    const two = clues(1, [2, 4], []);
    expect(cavesIn(deduce(table, two).placed)).toEqual([3]);
    expect(has(deduce(table, two).clear, 10)).toBe(true);
    expect(deduceWithoutCounting(table, two).placed).toBe(0);
    expect(deduce(table, { ...two, count: 2 }).placed).toBe(0);
  });

  test('clues that contradict each other clear nothing by counting', () => {
    expect(cavesIn(deduce(table, clues(1, [1, 20], [])).clear)).toEqual([1, 20]);
  });

  test('nothing false ever follows, whichever caves were stood in', () => {
    DEALS.forEach((level, seed) => {
      const taken = Object.values(level.hazards).flat();
      const free = createDice(seed).shuffle(ALL_CAVES.filter((cave) => !taken.includes(cave)));
      const findings = findingsAfter(level, setOf(free.slice(0, seed % 15)));
      for (const kind of WARNINGS) {
        const truth = setOf(level.hazards[kind]);
        expect([findings[kind].clear & truth, findings[kind].placed & ~truth]).toEqual([0, 0]);
      }
    });
  });
});

describe('fairness', () => {
  test('a level is solvable exactly when every careful player solves it', () => {
    const dice = createDice(1);
    for (const level of DEALS) {
      for (let player = 0; player < 3; player++) {
        const visited = setOf([level.start, ...carefulRun(level, dice).entered]);
        expect(isSolved(level, findingsAfter(level, visited))).toBe(isSolvable(level));
      }
    }
    expect(DEALS.filter(isFair).length).toBeGreaterThan(30);
    expect(DEALS.filter(startsQuietly).filter((level) => !isFair(level))).not.toEqual([]);
  });

  test('a level that opens on a warning or a waterfall is not fair', () => {
    const level = { table, start: 1, hazards: { smell: [20], draft: [], bats: [] } };
    expect(isFair(level)).toBe(true);
    expect(isFair({ ...level, hazards: { ...level.hazards, bats: [2] } })).toBe(false);
    expect(isFair({ ...level, deaf: [1] })).toBe(false);
  });
});

test('a run counts the tunnels walked back as steps', () => {
  const level = { table, start: 1, hazards: { smell: [3], draft: [], bats: [] } };
  const runs = [1, 2, 3, 4, 5, 6].map((seed) => carefulRun(level, createDice(seed)));
  expect(runs.every(({ entered, steps }) => steps >= entered.length)).toBe(true);
  expect(runs.some(({ entered, steps }) => steps > entered.length)).toBe(true);
});

test('par is the median score', () => {
  const scores = [9, 1, 30, 4, 2, 8, 3, 7, 5];
  expect(parOf(() => scores.pop())).toBe(5);
});
