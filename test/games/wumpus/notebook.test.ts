import { ALL_CAVES, CAVE_SYSTEMS, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import { assess, notesOf, safeRoute } from '../../../lambda/games/wumpus/coach/notebook';
import { oddsOf } from '../../../lambda/games/wumpus/coach/odds';
import { byTier } from '../../support/tier';
import { after, hasHazard, livePositions, move, position, shoot, take } from './fixtures';
import { distancesFrom } from './oracle';

const walked = (placed: Parameters<typeof position>[0], ...caves: number[]) =>
  after(position(placed), ...caves.map(move)).known;

describe('assess', () => {
  it('tells safe from risky from dangerous', () => {
    const known = walked({ wumpus: 3 }, 2, 1, 5, 4);
    expect(assess(known, 1)).toMatchObject({ verdict: 'safe', visited: true, any: 0 });
    expect(assess(known, 8)).toMatchObject({ verdict: 'safe', visited: false, any: 0 });
    expect(assess(known, 3)).toMatchObject({ verdict: 'dangerous', wumpus: 1, fatal: 1 / 4 });
    expect(assess(known, 20)).toMatchObject({ verdict: 'risky', wumpus: 0 });
  });

  it('stops trusting a visited cave that the Wumpus may have moved into', () => {
    const hunt = after(position(), move(2), move(3), move(4), move(5), move(6));
    expect(assess(hunt.known, 3).verdict).toBe('safe');
    const { known } = after(hunt, shoot(7), shoot(7));
    expect(assess(known, 3)).toMatchObject({ verdict: 'risky', visited: true, pit: 0, bats: 0 });
  });
});

describe('notesOf', () => {
  it('sorts the exits and names the suspects', () => {
    const notes = notesOf(walked({ pits: [3, 16] }, 2));
    expect(notes.safeExits).toEqual([1]);
    expect(notes.riskyExits.map(({ cave }) => cave)).toEqual([3, 10]);
    expect(notes.pits.known).toEqual([]);
    expect(notes.pits.suspected.map(({ cave }) => cave)).toEqual([3, 10]);
    expect(notes.bats).toEqual({ known: [], suspected: [] });
    expect(notes.safeUnexplored).toEqual([5, 8]);
    expect(notes.unexplored).toEqual(ALL_CAVES.slice(2));
    expect(notes.wumpus).toEqual(
      [4, 6, 7, 9, ...ALL_CAVES.slice(10)].map((cave) => ({ cave, chance: 1 / 14 })),
    );
  });

  it('knows a pit once the other suspect is cleared', () => {
    const { pits } = notesOf(walked({ pits: [3, 16] }, 2, 1, 8, 9));
    expect(pits).toEqual({ known: [3], suspected: [] });
  });

  it('knows the bats that carried the player', () => {
    const notes = notesOf(walked({ bats: [2, 19] }, 2));
    expect(notes.bats.known).toContain(2);
    expect(notes.unexplored).not.toContain(2);
  });
});

describe('safeRoute', () => {
  const known = walked({}, 2, 3, 4);

  it('takes the shortest way through visited caves, ending in any safe one', () => {
    expect(safeRoute(known, 1)).toEqual([3, 2, 1]);
    expect(safeRoute(known, 8)).toEqual([3, 2, 1, 8]);
    expect(safeRoute(known, 5)).toEqual([5]);
  });

  it.each([4, 6, 20, 0, 21])('finds no route to %d', (cave) => {
    expect(safeRoute(known, cave)).toBeNull();
  });

  it('can’t go back down a one-way tunnel', () => {
    expect(safeRoute(walked({ system: 'lattice' }, 4), 1)).toBeNull();
  });
});

describe.each(CAVE_SYSTEMS)('in random play in the %s', (system) => {
  const hunts = livePositions(system, byTier(8, 30));

  it('is never wrong about what is safe or certain', () => {
    for (const { known, secret } of hunts) {
      const { caves, fitsMemory } = oddsOf(known);
      const wrong = caves.filter(
        ({ cave, pit, bats, wumpus, any }) =>
          pit === (secret.pits.includes(cave) ? 0 : 1) ||
          bats === (secret.bats.includes(cave) ? 0 : 1) ||
          wumpus === (secret.wumpus === cave ? 0 : 1) ||
          any === (hasHazard(secret, cave) ? 0 : 1),
      );
      const notes = notesOf(known);
      const safe = [...notes.safeExits, ...notes.safeUnexplored];
      expect({ fitsMemory, wrong }).toEqual({ fitsMemory: true, wrong: [] });
      expect(safe.filter((cave) => hasHazard(secret, cave))).toEqual([]);
      expect(secret.pits).toEqual(expect.arrayContaining([...notes.pits.known]));
      expect(secret.bats).toEqual(expect.arrayContaining([...notes.bats.known]));
    }
  });

  it('finds a shortest safe route whenever there is one, and nothing happens on it', () => {
    let walks = 0;
    hunts.forEach((from, at) => {
      const { known } = from;
      const to = (at % 20) + 1;
      const barred = oddsOf(known)
        .caves.filter(({ cave, any }) => any > 0 || (cave !== to && !known.visited.includes(cave)))
        .map(({ cave }) => cave);
      const route = safeRoute(known, to);
      const distance = distancesFrom(CAVE_TABLES[system], [known.cave], barred).get(to);
      expect(route?.length ?? 0).toBe(distance ?? 0);
      if (route === null) return;
      walks++;
      let hunt = from;
      for (const cave of route) {
        const turn = take(hunt, move(cave));
        expect(turn.events).toEqual([]);
        hunt = turn.hunt;
      }
      expect(hunt.known.cave).toBe(to);
    });
    expect(walks).toBeGreaterThan(byTier(2, 20));
  });
});
