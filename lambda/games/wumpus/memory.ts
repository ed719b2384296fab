import { exitsOf, WARNINGS } from '../caves';
import { ARROWS } from './state';
import type { Hunt, Known, Nap } from './state';
import { ALL_CAVES, tableOf } from './systems';

export const FRESH_NAP: Nap = { smelled: [], unsmelled: [], empty: [], bumped: null };

/** The first nap, one after each arrow, and one after each of the two bumps that `wake` keeps. */
export const MOST_NAPS = ARROWS + 3;

/** The sorted list with `cave` in it or not. */
function marked(caves: readonly number[], cave: number, present = true): number[] {
  const others = caves.filter((other) => other !== cave);
  return present ? [...others, cave].sort((a, b) => a - b) : others;
}

function withLastNap(known: Known, change: (nap: Nap) => Partial<Nap>): Known {
  const last = known.naps.at(-1) ?? FRESH_NAP;
  return { ...known, naps: [...known.naps.slice(0, -1), { ...last, ...change(last) }] };
}

export function noteEmpty(known: Known, cave: number): Known {
  return withLastNap(known, (nap) => ({ empty: marked(nap.empty, cave) }));
}

/** Whether the player has been in the cave, or has been told of a tunnel to it. */
export function heardOf(known: Known, cave: number): boolean {
  return known.visited.some((at) => at === cave || exitsOf(tableOf(known), at).includes(cave));
}

export function noteRoost(known: Known, cave: number): Known {
  return { ...known, roosts: marked(known.roosts, cave) };
}

export function noteFall(known: Known, cave: number): Known {
  return { ...known, falls: marked(known.falls, cave) };
}

/** He was met here, in a turn that was taken back. */
export function noteSighting(known: Known, cave: number): Known {
  return withLastNap(known, () => ({ empty: marked(ALL_CAVES, cave, false) }));
}

/**
 * Starts a new nap. A bump shows exactly where he is, so the naps between two bumps say nothing
 * about where he began or where he is now. They fold into one that holds only the later bump,
 * which readers take as a fresh sighting. That bounds the list however long the game runs.
 */
export function wake(known: Known, bumped: number | null): Known {
  const firstBump = known.naps.findIndex((nap) => nap.bumped !== null);
  const ended =
    bumped !== null && firstBump >= 0
      ? [...known.naps.slice(0, firstBump + 1), { ...FRESH_NAP, bumped }]
      : withLastNap(known, () => ({ bumped })).naps;
  // Only arrows added by editing the attributes can overrun the bound.
  return { ...known, naps: [...ended, FRESH_NAP].slice(-MOST_NAPS) };
}

/** Takes in the warnings where the player stands. Doing it twice changes nothing. */
export function sense(hunt: Hunt): Hunt {
  const { known, secret } = hunt;
  if (known.outcome !== null) return hunt;
  const { cave } = known;
  const exits = exitsOf(tableOf(known), cave);
  const near = {
    smell: exits.includes(secret.wumpus),
    draft: secret.pits.some((pit) => exits.includes(pit)),
    bats: secret.bats.some((roost) => exits.includes(roost)),
  };
  const noted = withLastNap(noteEmpty(known, cave), (nap) => ({
    smelled: marked(nap.smelled, cave, near.smell),
    unsmelled: marked(nap.unsmelled, cave, !near.smell),
  }));
  return {
    secret,
    known: {
      ...noted,
      warnings: WARNINGS.filter((warning) => near[warning]),
      visited: marked(known.visited, cave),
      drafts: marked(known.drafts, cave, near.draft),
      squeaks: marked(known.squeaks, cave, near.bats),
    },
  };
}
