import { exportDungeon } from '../../../lambda/games/labyrinth/dungeon';
import {
  NUMERIC_SETTINGS,
  PRESETS,
  completeSettings,
  otyughsForPercent,
  settingsProblem,
} from '../../../lambda/games/labyrinth/settings';
import { start } from '../../../lambda/games/labyrinth/start';
import type { Settings } from '../../../lambda/games/labyrinth/state';
import { dungeon, seeds } from './fixtures';
import { faultsOf } from './oracle';

const problemOf = (given: Partial<Settings>) => settingsProblem(completeSettings(given));

function expectToWork(given: Partial<Settings>, seed: number) {
  const faults = faultsOf(exportDungeon(dungeon(given, seed)), { ...completeSettings(given) });
  expect({ given, faults }).toEqual({ given, faults: [] });
}

describe('defaults', () => {
  it('are the small preset, and give arrows the percentage of the treasure', () => {
    expect(completeSettings({})).toEqual(PRESETS.small);
    expect(completeSettings({ treasure: 65 })).toMatchObject({ arrows: 65, wrapping: false });
  });

  it('are accepted at every size', () => {
    for (const rows of [4, 5, 13]) {
      for (const cols of seeds(27).map((more) => 4 + more)) {
        expect(problemOf({ rows, cols, wrapping: cols % 2 === 0 })).toBeNull();
      }
    }
  });

  it.each([{ otyughs: 32 }, { pits: 30 }, { thieves: 35 }, { otyughs: 20, pits: 10 }])(
    'make room for %j in a 6×6',
    (given) => seeds(5).forEach((seed) => expectToWork({ rows: 6, ...given }, seed)),
  );
});

describe('a problem', () => {
  it.each([
    [{ rows: 3 }, 'rows', 4, 30, false],
    [{ rows: 5, cols: 31 }, 'cols', 4, 30, false],
    [{ rows: 6, interconnectivity: 26 }, 'interconnectivity', 0, 25, true],
    [{ rows: 6, wrapping: true, interconnectivity: 38 }, 'interconnectivity', 0, 37, true],
    [{ rows: 4, interconnectivity: 9 }, 'interconnectivity', 0, 8, true],
    [{ rows: 4, wrapping: true, interconnectivity: 17 }, 'interconnectivity', 0, 14, true],
    [{ rows: 6, interconnectivity: 25, otyughs: 32 }, 'otyughs', 1, 31, true],
    [{ rows: 6, otyughs: 1, pits: 31 }, 'pits', 0, 30, true],
    [{ pits: 4, thieves: 21 }, 'thieves', 0, 20, true],
    [{ beholders: 11 }, 'beholders', 0, 10, false],
    [{ treasure: 101 }, 'treasure', 0, 100, false],
    [{ arrows: -1 }, 'arrows', 0, 100, false],
  ] as const)(
    'with %j names the setting and its range',
    (given, setting, min, max, dependsOnOthers) => {
      const settings = completeSettings(given);
      expect(start(settings, 1)).toEqual({
        problem: { setting, given: settings[setting], min, max, dependsOnOthers },
      });
    },
  );

  it.each(NUMERIC_SETTINGS)('is found in %s that is no whole number in range', (setting) => {
    for (const given of [4.5, -1, NaN, Infinity, 1e9]) {
      expect(problemOf({ [setting]: given })).toMatchObject({ setting, given });
    }
  });

  it.each([
    [4, 4, false],
    [4, 4, true],
    [5, 5, true],
    [5, 7, false],
  ])('at %i×%i, wrapping %s, gives ranges whose ends work', (rows, cols, wrapping) => {
    const most = problemOf({ rows, cols, wrapping, interconnectivity: -1 })!.max;
    for (const interconnectivity of [0, most]) {
      const maze = { rows, cols, wrapping, interconnectivity };
      const mostOtyughs = problemOf({ ...maze, otyughs: 0 })!.max;
      expect(problemOf({ ...maze, otyughs: mostOtyughs + 1 })?.setting).toBe('otyughs');
      for (const otyughs of [1, mostOtyughs]) {
        const pits = problemOf({ ...maze, otyughs, pits: -1 })!.max;
        expect(problemOf({ ...maze, otyughs, pits: pits + 1 })?.setting).toBe('pits');
        expectToWork(
          { ...maze, otyughs, pits, thieves: rows * cols - 1 - pits, beholders: 10 },
          pits,
        );
      }
    }
  });

  it('is never found with an interconnectivity in range, even in the smallest grids', () => {
    for (const [rows, cols] of [
      [4, 4],
      [4, 5],
      [5, 4],
      [5, 5],
      [4, 6],
      [6, 5],
    ]) {
      for (const wrapping of [false, true]) {
        const { max } = problemOf({ rows, cols, wrapping, interconnectivity: -1 })!;
        seeds(max + 1).forEach((k) =>
          expectToWork({ rows, cols, wrapping, interconnectivity: k }, k),
        );
      }
    }
  });
});

describe('otyughsForPercent', () => {
  it('takes that share of the caves, and at least one', () => {
    const allCaves = completeSettings({
      rows: 10,
      wrapping: true,
      interconnectivity: 101,
      pits: 0,
    });
    expect([0, 1, 25, 100].map((percent) => otyughsForPercent(allCaves, percent))).toEqual([
      1, 1, 25, 99,
    ]);
  });

  it.each([{ rows: 4 }, { rows: 6, interconnectivity: 25 }, { rows: 6, pits: 27 }])(
    'gives a count that fits %j at 100%%',
    (given) => {
      const settings = completeSettings(given);
      expectToWork({ ...settings, otyughs: otyughsForPercent(settings, 100) }, 1);
    },
  );
});
