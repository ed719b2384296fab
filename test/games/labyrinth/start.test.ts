import { exportDungeon } from '../../../lambda/games/labyrinth/dungeon';
import { PRESETS, PRESET_NAMES, checkSettings } from '../../../lambda/games/labyrinth/settings';
import { isFair } from '../../../lambda/games/labyrinth/layout';
import { restart } from '../../../lambda/games/labyrinth/start';
import { solve } from '../../support/labyrinth-solver';
import { byTier } from '../../support/tier';
import { dungeon, fullyExplored, kinds, seeds, variedSettings } from './fixtures';
import { distances, faultsOf } from './oracle';

describe('a new dungeon', () => {
  it.each([
    [9, byTier(30, 150)],
    [30, byTier(3, 12)],
  ])('keeps every rule and count, with sides up to %i', (side, count) => {
    for (const seed of seeds(count)) {
      const settings = variedSettings(seed, side);
      const faults = faultsOf(exportDungeon(dungeon(settings, seed)), { ...settings });
      expect({ settings, faults }).toEqual({ settings, faults: [] });
    }
  });

  it('is connected at interconnectivity 0, with its ends five moves apart', () => {
    for (const seed of seeds(byTier(100, 500))) {
      const map = exportDungeon(
        dungeon({ rows: 6, interconnectivity: 0, wrapping: seed % 2 === 0 }, seed),
      );
      const fromStart = distances(map, map.start);
      expect(fromStart.size).toBe(36);
      expect(fromStart.get(map.end)).toBeGreaterThanOrEqual(5);
    }
  });

  it('has every gem, and arrows in tunnels, bare caves and treasure caves', () => {
    const { cells } = exportDungeon(dungeon({ rows: 20, treasure: 50 }, 1));
    expect(new Set(cells.flatMap(({ treasure }) => treasure))).toEqual(
      new Set(['ruby', 'sapphire', 'diamond']),
    );
    const armed = cells.filter(({ arrows }) => arrows > 0);
    const sorts = armed.map(({ exits, treasure }) =>
      exits.length === 2 ? 'tunnel' : treasure.length > 0,
    );
    expect(new Set(sorts)).toEqual(new Set(['tunnel', true, false]));
  });

  it('crosses the edges when wrapping', () => {
    const { cells } = exportDungeon(dungeon({ rows: 6, wrapping: true, interconnectivity: 37 }, 1));
    expect(cells.map(({ exits }) => exits)).toEqual(Array(36).fill('NESW'));
  });

  it('is the same for the same seed, and differs for others', () => {
    expect(dungeon({}, 7)).toEqual(dungeon({}, 7));
    expect(new Set(seeds(100).map((seed) => dungeon({}, seed).secret.exits)).size).toBe(100);
  });

  it('gives the player three arrows, ten health and no treasure', () => {
    expect(dungeon({}, 1).known).toMatchObject({
      arrows: 3,
      health: 10,
      treasure: { ruby: 0, sapphire: 0, diamond: 0 },
      turns: 0,
      outcome: null,
      combat: null,
      end: null,
    });
  });

  it('stays under 6,500 bytes, and 300 for its cave names, at its largest and fully explored', () => {
    const densest = {
      rows: 30,
      interconnectivity: 841,
      otyughs: 895,
      thieves: 899,
      beholders: 10,
      treasure: 100,
    };
    const { known, secret } = fullyExplored(dungeon(densest, 1));
    const late = {
      ...known,
      end: 899,
      previous: 899,
      arrows: 1800,
      kills: 895,
      turns: 99_999,
      treasure: { ruby: 900, sapphire: 900, diamond: 900 },
      combat: { beholderHealth: 8 },
      warnings: ['strong-smell', 'draft', 'beholder'],
      lastShot: { from: 899, direction: 'north', distance: 5, result: 'injured' },
    };
    expect(known.chart.exits).not.toContain('0');
    const { landmarks, ...rest } = late;
    expect(Buffer.byteLength(JSON.stringify({ known: rest, secret }))).toBeLessThan(6500);
    expect(Buffer.byteLength(JSON.stringify(landmarks))).toBeLessThan(300);
  });
});

describe('a player who sees everything', () => {
  it.each(PRESET_NAMES)('wins every %s dungeon, leaving nothing to chance', (name) => {
    for (const seed of seeds(byTier(40, 300))) {
      const game = solve(dungeon({ ...PRESETS[name] }, seed));
      expect(game.labyrinth.known.outcome).toBe('won');
      expect(kinds(game)).not.toContain('slipped-past');
      expect(kinds(game)).not.toContain('met-beholder');
    }
  });

  it.each(PRESET_NAMES)(
    'could do so with any seed: the %s layout of last resort is fair',
    (name) => {
      const checked = checkSettings(PRESETS[name]);
      expect('fallback' in checked && isFair(checked.fallback, PRESETS[name])).toBe(true);
    },
  );

  it('wins where Otyughs fill the route, with the arrows that they guard', () => {
    for (const seed of seeds(20)) {
      const game = solve(dungeon({ rows: 6, otyughs: 30, beholders: 0 }, seed));
      expect(game.labyrinth.known.outcome).toBe('won');
      expect(kinds(game)).not.toContain('slipped-past');
    }
  });
});

describe('restart', () => {
  it('puts back the items, the Otyughs and the Beholder, and wipes the chart', () => {
    for (const seed of seeds(30)) {
      const fresh = dungeon(PRESETS.medium, seed);
      const { labyrinth } = solve(fresh);
      const { luck } = labyrinth.secret;
      expect(restart(labyrinth)).toEqual({ ...fresh, secret: { ...fresh.secret, luck } });
      expect(exportDungeon(labyrinth)).toEqual(exportDungeon(fresh));
    }
  });
});
