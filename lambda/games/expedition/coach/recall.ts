import { WARNINGS } from '../../caves';
import type { Warning } from '../../caves';
import { exitsOn } from '../../levels/map';
import type { Known } from '../state';
import { thingAt } from '../things';
import type { Thing } from '../things';
import { routesFrom } from './routes';
import type { Route } from './routes';

/** What the player heard in a cave. Nothing here is deduced, so it is all free. */
export interface CaveNote {
  readonly cave: number;
  readonly warnings: readonly Warning[];
  readonly waterfall: boolean;
  /** The stolen thing, if it was heard there and is still to be found. */
  readonly thing: Thing | null;
  /** Whether it smelled of a Wumpus who has since been hit. That smell isn't in `warnings`. */
  readonly faded: boolean;
  /** Whether a Wumpus has been hit since, so that a smell may have come or gone. */
  readonly stale: boolean;
  /** Its exits that haven't been stood in, and those that have. */
  readonly ahead: readonly number[];
  readonly behind: readonly number[];
}

export function noteOn(known: Known, cave: number): CaveNote {
  const exits = exitsOn(known.map, cave);
  return {
    cave,
    warnings: WARNINGS.filter((kind) => known.warned[kind].includes(cave)),
    waterfall: known.waterfalls.includes(cave),
    thing: known.thingHeardIn.includes(cave) ? thingAt(known.depth) : null,
    faded: known.faded.includes(cave),
    stale: known.stale.includes(cave),
    ahead: exits.filter((exit) => !known.visited.includes(exit)),
    behind: exits.filter((exit) => known.visited.includes(exit)),
  };
}

export const isQuiet = ({ warnings, waterfall }: CaveNote): boolean =>
  warnings.length === 0 && !waterfall;

export const hasNews = (note: CaveNote): boolean => !isQuiet(note) || note.thing !== null;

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
 * The way to the nearest cave that is worth a visit and needs no deduction: one beside a quiet cave,
 * one shown to be harmless, or one to be sniffed again.
 */
export function quietRoute(known: Known): Route | null {
  const isWorthIt = (cave: number): boolean => {
    if (known.visited.includes(cave))
      return known.stale.includes(cave) && noteOn(known, cave).ahead.length > 0;
    const isHarmless = known.probed.includes(cave) && foundIn(known, cave) === null;
    return isHarmless || quietNeighbour(known, cave) !== null;
  };
  return [...routesFrom(known)].find(([cave]) => isWorthIt(cave))?.[1] ?? null;
}

/** The hazard that a stone, a rope, a ride or a hit showed a cave to hold. */
export function foundIn({ found }: Known, cave: number): Warning | null {
  return WARNINGS.find((kind) => found[kind].includes(cave)) ?? null;
}
