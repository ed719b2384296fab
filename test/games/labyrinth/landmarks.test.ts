import { parse } from 'valibot';
import { isVisited } from '../../../lambda/games/labyrinth/chart';
import { exportDungeon } from '../../../lambda/games/labyrinth/dungeon';
import { mapLayer } from '../../../lambda/games/labyrinth/layer';
import { labyrinthSchema } from '../../../lambda/games/labyrinth/schema';
import { restart } from '../../../lambda/games/labyrinth/start';
import { dungeon, fullyExplored, seeds, variedSettings, wander } from './fixtures';

const allOf = (labyrinth) => fullyExplored(labyrinth).known.landmarks;

describe('landmarks', () => {
  it.each([
    [5, 3, 5],
    [10, 10, 12],
  ])('are different caves: %i rows have from %i to %i', (rows, fewest, most) => {
    const counts = seeds(20).map((seed) => {
      const first = dungeon({ rows }, seed);
      const named = new Set(Object.values(allOf(first)));
      const { cells } = exportDungeon(first);
      expect([...named].filter((at) => cells[at].exits.length === 2)).toEqual([]);
      expect(named.size).toBe(Object.keys(allOf(first)).length);
      return named.size;
    });
    expect(Math.min(...counts)).toBeGreaterThanOrEqual(fewest);
    expect(Math.max(...counts)).toBe(most);
  });

  it('are known only once visited', () => {
    for (const seed of seeds(20)) {
      const first = dungeon(variedSettings(seed, 6), seed);
      const all = Object.entries(allOf(first));
      for (const { known } of wander(first, seed, 20)) {
        expect(Object.entries(known.landmarks)).toEqual(
          all.filter(([, at]) => isVisited(known, at)),
        );
      }
    }
  });

  it('say nothing of dangers, treasure or the way out, and are the same in a replay', () => {
    for (const seed of seeds(10)) {
      const { known, secret } = dungeon({ rows: 6 }, seed);
      const other = {
        ...secret,
        dangers: mapLayer(secret.dangers, (_, at) => (at + seed) % 8),
        items: mapLayer(secret.items, () => 0),
        end: seed,
        beholders: [],
        luck: seed,
      };
      expect(allOf({ known, secret: other })).toEqual(allOf({ known, secret }));
      expect(allOf(restart({ known, secret }))).toEqual(allOf({ known, secret }));
    }
  });

  it('come back to a dungeon that was saved without them', () => {
    const { known, secret } = fullyExplored(dungeon({}, 1));
    const { landmarks, ...saved } = known;
    expect(parse(labyrinthSchema, { known: saved, secret }).known.landmarks).toEqual(landmarks);
  });
});
