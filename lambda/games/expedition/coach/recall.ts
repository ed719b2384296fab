import { WARNINGS } from '../../caves';
import type { Warning } from '../../caves';
import { exitsOn } from '../map';
import type { Known } from '../state';
import { routesFrom } from './routes';

/** What the player heard in a cave. Nothing here is deduced, so it is all free. */
export interface CaveNote {
  readonly cave: number;
  readonly warnings: readonly Warning[];
  readonly waterfall: boolean;
  /** Whether a Wumpus has been hit since, so that a smell may have come or gone. */
  readonly stale: boolean;
  /** Its exits that haven't been stood in, and those that have. */
  readonly ahead: readonly number[];
  readonly behind: readonly number[];
}

/** Unexplored exits that were also exits of other caves. */
export interface SharedExits {
  readonly exits: readonly number[];
  readonly others: readonly CaveNote[];
}

export function noteOn(known: Known, cave: number): CaveNote {
  const exits = exitsOn(known.map, cave);
  return {
    cave,
    warnings: WARNINGS.filter((kind) => known.warned[kind].includes(cave)),
    waterfall: known.waterfalls.includes(cave),
    stale: known.stale.includes(cave),
    ahead: exits.filter((exit) => !known.visited.includes(exit)),
    behind: exits.filter((exit) => known.visited.includes(exit)),
  };
}

export const isQuiet = ({ warnings, waterfall }: CaveNote): boolean =>
  warnings.length === 0 && !waterfall;

/** The explored caves that have a tunnel to `cave`. */
export function neighbours(known: Known, cave: number): number[] {
  return known.visited.filter((from) => exitsOn(known.map, from).includes(cave));
}

/** An explored cave next to `cave` that gave no warning at all, and still wouldn't. */
export function quietNeighbour(known: Known, cave: number): CaveNote | null {
  const notes = neighbours(known, cave).map((from) => noteOn(known, from));
  return notes.find((note) => isQuiet(note) && !note.stale) ?? null;
}

/** The caves within reach that still have an unexplored exit, nearest first. */
export function looseEnds(known: Known): CaveNote[] {
  return [...routesFrom(known).keys()]
    .filter((cave) => known.visited.includes(cave))
    .map((cave) => noteOn(known, cave))
    .filter(({ ahead }) => ahead.length > 0);
}

/**
 * What a map would show at a glance, and a listener can't be expected to remember: that an exit
 * here has come up before. One other cave is enough to hold in the head: a quiet one, or else one that differs.
 */
export function sharedExits(known: Known, here: CaveNote): SharedExits[] {
  const groups = new Map<string, SharedExits>();
  for (const exit of here.ahead.filter((cave) => !known.probed.includes(cave))) {
    const all = neighbours(known, exit)
      .filter((cave) => cave !== here.cave)
      .map((cave) => noteOn(known, cave));
    const quiet = all.filter((other) => isQuiet(other) && !other.stale);
    const warned = all.filter(({ warnings }) => warnings.length > 0);
    const outdated = all.filter((other) => isQuiet(other) && here.warnings.join() !== 'smell');
    const differing = warned.filter(({ warnings }) =>
      here.warnings.some((kind) => !warnings.includes(kind)),
    );
    const choices = isQuiet(here) ? warned : [...quiet, ...differing, ...warned, ...outdated];
    const others = choices.slice(0, 1);
    if (others.length === 0) continue;
    const key = others.map(({ cave }) => cave).join();
    groups.set(key, { exits: [...(groups.get(key)?.exits ?? []), exit], others });
  }
  return [...groups.values()];
}

/** The hazard that a stone, a rope, a ride or a hit showed a cave to hold. */
export function foundIn({ found }: Known, cave: number): Warning | null {
  return WARNINGS.find((kind) => found[kind].includes(cave)) ?? null;
}
