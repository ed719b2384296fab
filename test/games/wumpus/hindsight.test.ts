import { advise } from '../../../lambda/games/wumpus/coach/coach';
import { cannotMiss, hindsightOf } from '../../../lambda/games/wumpus/coach/hindsight';
import { oddsOf, wumpusCaves } from '../../../lambda/games/wumpus/coach/odds';
import { CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import { byTier } from '../../support/tier';
import {
  after,
  exits,
  hasHazard,
  livePositions,
  move,
  position,
  ramble,
  shoot,
  take,
} from './fixtures';

describe('a shot cannot miss', () => {
  // From cave 2 he is in 3 or 10.
  const { known } = after(position({ wumpus: 10 }), move(2));

  test.each([
    [[10], false],
    [[3, 12, 11, 10], true],
    [[10, 11, 12, 3], true],
    [[10, 11, 12], false],
    // No tunnel leads from 10 to 3, so the arrow strays.
    [[10, 3], false],
  ])('along %j: %s', (path, expected) => {
    expect(cannotMiss(known, path)).toBe(expected);
  });

  test('when it strays, if the only tunnel leads to him', () => {
    const cornered = position({ system: 'dendrite', cave: 8, wumpus: 9 }).known;
    expect(cannotMiss(cornered, [9])).toBe(true);
    // One of this cave's tunnels loops back to the player.
    expect(cannotMiss(cornered, [20])).toBe(false);
    const beyond = { ...cornered, naps: [{ smelled: [], unsmelled: [], empty: [], bumped: null }] };
    expect(cannotMiss(beyond, [9])).toBe(false);
  });

  test.each(CAVE_SYSTEMS)('exactly when it wins wherever he may be, in the %s', (system) => {
    const verdicts = livePositions(system, 6).flatMap((hunt) => {
      const lairs = wumpusCaves(oddsOf(hunt.known));
      if (lairs.length > 3) return [];
      const advice = advise(hunt.known);
      const paths = [
        [exits(hunt.known, hunt.known.cave)[0]],
        ...(advice.path ? [advice.path] : []),
      ];
      return paths.map((path) => {
        const wins = (wumpus) =>
          take({ ...hunt, secret: { ...hunt.secret, wumpus } }, shoot(...path)).hunt.known
            .outcome === 'won';
        expect(cannotMiss(hunt.known, path)).toBe(lairs.every(wins));
        return lairs.every(wins);
      });
    });
    expect(new Set(verdicts)).toEqual(new Set([true, false]));
  });
});

test('what could have saved the player is true, and comes from what they had heard', () => {
  const kinds = new Set();
  let clues = 0;
  // It plays on until it has seen every kind.
  for (let seed = 0; seed < (kinds.size < 5 ? 5000 : byTier(100, 400)); seed++) {
    const { hunts, turns } = ramble(CAVE_SYSTEMS[seed % 6], seed, 60);
    const { outcome } = hunts.at(-1).known;
    if (outcome === null || outcome === 'won') continue;
    const { known, secret } = hunts.at(-2);
    const seen = hindsightOf(known, turns.at(-1).events);
    kinds.add(seen.kind);
    clues += Number(Boolean(seen.clue));
    if (seen.clue) expect(seen.clue.witnesses).toContain(known.cave);
    if (seen.kind === 'placed') expect(hasHazard(secret, seen.cave)).toBe(true);
    if (seen.kind === 'safe-cave') expect(hasHazard(secret, seen.cave)).toBe(false);
    if (seen.kind === 'sure-shot') expect(seen.targets).toContain(secret.wumpus);
  }
  expect(kinds.size).toBe(5);
  expect(clues).toBeGreaterThan(0);
});
