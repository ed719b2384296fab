import { CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import { MOST_NAPS, sense } from '../../../lambda/games/wumpus/memory';
import { after, move, position, ramble, rambleFrom, shoot } from './fixtures';

it('remembers where each warning was and wasn’t given', () => {
  const { known } = after(
    position({ wumpus: 12, pits: [10, 16], bats: [5, 19] }),
    move(2),
    move(3),
  );
  expect(known).toMatchObject({ visited: [1, 2, 3], drafts: [2], squeaks: [1], roosts: [] });
  expect(known.naps).toEqual([{ smelled: [3], unsmelled: [1, 2], empty: [1, 2, 3], bumped: null }]);
});

it('notes where an arrow flew, then starts a new nap', () => {
  expect(after(position(), shoot(2, 3)).known.naps).toEqual([
    { smelled: [], unsmelled: [1], empty: [1, 2, 3], bumped: null },
    { smelled: [], unsmelled: [1], empty: [1], bumped: null },
  ]);
});

it('learns nothing from sensing twice', () => {
  for (const hunt of ramble('dodecahedron', 1, 100, true).hunts) expect(sense(hunt)).toEqual(hunt);
});

it.each(CAVE_SYSTEMS)('stays small through a very long game in the %s', (system) => {
  // With no pits or bats, he can't flee to where the player would never bump him again.
  const { turns, hunts } = rambleFrom(position({ system, pits: [], bats: [] }), 5_000, true);
  const bumps = turns.filter(({ events }) => events.some(({ kind }) => kind === 'bumped'));
  expect(bumps.length).toBeGreaterThan(MOST_NAPS);
  expect(Math.max(...hunts.map(({ known }) => known.naps.length))).toBeLessThanOrEqual(MOST_NAPS);
  expect(Math.max(...hunts.map((hunt) => JSON.stringify(hunt).length))).toBeLessThan(2_000);
});

it('stays bounded with more arrows than a deal gives', () => {
  const walledOff = position({ system: 'beads', arrows: 99, wumpus: 11 });
  expect(after(walledOff, ...Array(10).fill(shoot(2))).known.naps).toHaveLength(MOST_NAPS);
});
