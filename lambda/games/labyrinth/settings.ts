import { areaOf } from './grid';
import type { Shape } from './grid';
import { SHORTEST_ROUTE, fallbackLayout, fallbackLayouts, roomForPits } from './layout';
import type { Layout } from './layout';
import type { Settings } from './state';

export type { Settings };

/** In the order in which they are checked: a range depends only on settings before it. */
export const NUMERIC_SETTINGS = [
  'rows',
  'cols',
  'interconnectivity',
  'otyughs',
  'pits',
  'thieves',
  'beholders',
  'treasure',
  'arrows',
] as const;
export type NumericSetting = (typeof NUMERIC_SETTINGS)[number];

/** The setting must be a whole number from `min` to `max`. */
export interface SettingsProblem {
  readonly setting: NumericSetting;
  readonly given: number;
  readonly min: number;
  readonly max: number;
  /** Whether other settings, such as a larger size, would allow another range. */
  readonly dependsOnOthers: boolean;
}

export const SIDE = { min: 4, max: 30 } as const;
export const MOST_BEHOLDERS = 10;

export const PRESET_NAMES = ['small', 'medium', 'large'] as const;
export type PresetName = (typeof PRESET_NAMES)[number];

const SMALL_SIDE = 5;

const isWithin = (given: number, min: number, max: number): boolean =>
  Number.isInteger(given) && given >= min && given <= max;

/** A bad value must not spoil a default, or the wrong setting would be blamed. */
const usable = (given: number | undefined, min: number, max: number): number | undefined =>
  given !== undefined && isWithin(given, min, max) ? given : undefined;

/** Fills in the rest to suit the size, leaving room for the dangers that were asked for. */
export function completeSettings(given: Partial<Settings>): Settings {
  const rows = given.rows ?? usable(given.cols, SIDE.min, SIDE.max) ?? SMALL_SIDE;
  const cols = given.cols ?? rows;
  const area = rows * cols;
  const oneIn = (locations: number): number => Math.round(area / locations);
  const roomFor = (count: number | undefined): number => usable(count, 0, Infinity) ?? 0;
  const offRoute = area - SHORTEST_ROUTE - 1;
  const otyughs =
    given.otyughs ?? Math.max(1, Math.min(1 + oneIn(30), offRoute - roomFor(given.pits)));
  const roomLeft = Math.min(offRoute - otyughs, area - 1 - roomFor(given.thieves));
  const pits = given.pits ?? Math.max(0, Math.min(oneIn(32), roomLeft));
  const treasure = given.treasure ?? 30;
  return {
    rows,
    cols,
    interconnectivity: given.interconnectivity ?? oneIn(7),
    wrapping: given.wrapping ?? false,
    otyughs,
    pits,
    thieves: given.thieves ?? Math.min(oneIn(40), area - 1 - pits),
    beholders: given.beholders ?? (area < 36 ? 0 : 1),
    treasure,
    arrows: given.arrows ?? treasure,
  };
}

export const PRESETS: Readonly<Record<PresetName, Settings>> = {
  small: completeSettings({}),
  medium: completeSettings({ rows: 7 }),
  large: completeSettings({ rows: 10 }),
};

/**
 * With every wall open, the smallest grids have no two caves five moves apart. They need a dead
 * end, which takes one wall in a corner, or three where the grid wraps.
 */
function mostInterconnectivity({ rows, cols, wrapping }: Shape): number {
  if (wrapping) return rows * cols + 1 - (rows <= 5 && cols <= 5 ? 3 : 0);
  return (rows - 1) * (cols - 1) - (rows === 4 && cols === 4 ? 1 : 0);
}

function mostOf(settings: Settings, measure: (layout: Layout) => number): number {
  let most = 0;
  for (const layouts of fallbackLayouts(settings)) {
    for (const layout of layouts) most = Math.max(most, measure(layout));
  }
  return most;
}

const mostOtyughs = (settings: Settings, pits: number): number =>
  mostOf(settings, (layout) => {
    const spare = roomForPits(layout, 1) - pits;
    return spare < 0 ? 0 : Math.min(layout.caves - 1, layout.cavesEntered + spare);
  });

function problemWith(
  settings: Settings,
  setting: NumericSetting,
  min: number,
  max: number,
): SettingsProblem {
  const dependsOnOthers = ['interconnectivity', 'otyughs', 'pits', 'thieves'].includes(setting);
  return { setting, given: settings[setting], min, max, dependsOnOthers };
}

const check = (
  settings: Settings,
  setting: NumericSetting,
  min: number,
  max: number,
): SettingsProblem | null =>
  isWithin(settings[setting], min, max) ? null : problemWith(settings, setting, min, max);

const mazeProblem = (settings: Settings): SettingsProblem | null =>
  check(settings, 'rows', SIDE.min, SIDE.max) ??
  check(settings, 'cols', SIDE.min, SIDE.max) ??
  check(settings, 'interconnectivity', 0, mostInterconnectivity(settings));

/** For dangers that no fallback layout holds. */
function dangersProblem(settings: Settings): SettingsProblem {
  const { otyughs } = settings;
  const most = mostOtyughs(settings, 0);
  if (!isWithin(otyughs, 1, most)) return problemWith(settings, 'otyughs', 1, most);
  const mostPits = mostOf(settings, (layout) => roomForPits(layout, otyughs));
  return problemWith(settings, 'pits', 0, mostPits);
}

/** A layout that proves the settings possible, or the first setting that no dungeon can meet. */
export function checkSettings(
  settings: Settings,
): { fallback: Layout } | { problem: SettingsProblem } {
  const early = mazeProblem(settings);
  if (early !== null) return { problem: early };
  const area = areaOf(settings);
  const plausible = isWithin(settings.otyughs, 1, area) && isWithin(settings.pits, 0, area);
  const fallback = plausible ? fallbackLayout(settings) : null;
  if (fallback === null) return { problem: dangersProblem(settings) };
  const problem =
    check(settings, 'thieves', 0, area - 1 - settings.pits) ??
    check(settings, 'beholders', 0, MOST_BEHOLDERS) ??
    check(settings, 'treasure', 0, 100) ??
    check(settings, 'arrows', 0, 100);
  return problem === null ? { fallback } : { problem };
}

export function settingsProblem(settings: Settings): SettingsProblem | null {
  const checked = checkSettings(settings);
  return 'problem' in checked ? checked.problem : null;
}

/** That share of a typical maze's caves: at least one, and no more than fit beside the pits. */
export function otyughsForPercent(settings: Settings, percent: number): number {
  const typical = mazeProblem(settings)
    ? null
    : fallbackLayout({ ...settings, otyughs: 1, pits: 0 });
  if (typical === null) return 1;
  const share = Math.ceil((typical.caves * percent) / 100);
  return share > 1 ? Math.max(1, Math.min(share, mostOtyughs(settings, settings.pits))) : 1;
}
