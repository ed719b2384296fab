import { completeSettings, settingsProblem } from './settings';
import type { Settings } from './state';

export type Adjustment =
  | 'bigger'
  | 'smaller'
  | 'more-monsters'
  | 'fewer-monsters'
  | 'more-pits'
  | 'fewer-pits'
  | 'more-treasure';

/** Each is about twice the area of the last, and the presets are among them. */
const SIDES = [4, 5, 7, 10, 14, 20, 30];
const TREASURE_STEP = 20;

/** A whole new size brings counts that suit it. Any other change leaves the rest alone. */
export function withChanges(settings: Settings, changes: Partial<Settings>): Settings {
  if (changes.rows === undefined || changes.cols === undefined) return { ...settings, ...changes };
  const { wrapping, treasure, arrows } = settings;
  return completeSettings({ wrapping, treasure, arrows, ...changes });
}

/** A third of what there is, so that the change is felt in a dungeon of any size. */
const stepFrom = (count: number): number => Math.max(1, Math.round(count / 3));

function resized(settings: Settings, nextSide: (side: number) => number | undefined): Settings {
  const { rows, cols } = settings;
  const size = { rows: nextSide(rows) ?? rows, cols: nextSide(cols) ?? cols };
  return size.rows === rows && size.cols === cols ? settings : withChanges(settings, size);
}

function unchecked(settings: Settings, adjustment: Adjustment): Settings {
  const { otyughs, pits, beholders, treasure } = settings;
  switch (adjustment) {
    case 'bigger':
      return resized(settings, (side) => SIDES.find((each) => each > side));
    case 'smaller':
      return resized(settings, (side) => SIDES.filter((each) => each < side).pop());
    case 'more-monsters':
      return { ...settings, otyughs: otyughs + stepFrom(otyughs) };
    case 'fewer-monsters':
      // The Otyugh at the way out always stays.
      if (otyughs === 1) return { ...settings, beholders: Math.max(0, beholders - 1) };
      return { ...settings, otyughs: otyughs - stepFrom(otyughs) };
    case 'more-pits':
      return { ...settings, pits: pits + stepFrom(pits) };
    case 'fewer-pits':
      return { ...settings, pits: Math.max(0, pits - stepFrom(pits)) };
    case 'more-treasure':
      return { ...settings, treasure: Math.min(100, treasure + TREASURE_STEP) };
  }
}

/** One step that way, or as much of one as a dungeon can meet. Null if there is no room at all. */
export function adjusted(settings: Settings, adjustment: Adjustment): Settings | null {
  let wanted = unchecked(settings, adjustment);
  const problem = settingsProblem(wanted);
  if (problem !== null) {
    if (wanted[problem.setting] <= settings[problem.setting]) return null;
    wanted = { ...wanted, [problem.setting]: problem.max };
    if (settingsProblem(wanted) !== null) return null;
  }
  const names = Object.keys(wanted) as (keyof Settings)[];
  return names.some((name) => wanted[name] !== settings[name]) ? wanted : null;
}
