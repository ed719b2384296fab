import { exitsOf, tunnelsOf } from '../../caves';
import type { CaveTable } from '../../caves';
import type { Known, Nap } from '../state';
import { ALL_CAVES, tableOf } from '../systems';
import { addWeight, noWeights, totalOf } from './weights';
import type { Weights } from './weights';

/** A startled Wumpus stays or takes one of three tunnels, each as likely as the next. */
export const STARTLED_CHOICES = 4;

/** Where he may be after one fright. The total grows by a factor of `STARTLED_CHOICES`. */
export function startled(table: CaveTable, before: Weights): number[] {
  const after = [...before];
  before.forEach((weight, cave) => {
    if (weight > 0) for (const to of tunnelsOf(table, cave)) addWeight(after, to, weight);
  });
  return after;
}

/** The chance that a Wumpus startled in `from` ends up in `to`, which may be the same cave. */
export function chanceOfMove(table: CaveTable, from: number, to: number): number {
  return [from, ...tunnelsOf(table, from)].filter((end) => end === to).length / STARTLED_CHOICES;
}

function cavesFitting(table: CaveTable, nap: Nap): Set<number> {
  const smelled = nap.smelled.map((cave) => exitsOf(table, cave));
  const ruledOut = new Set([...nap.empty, ...nap.unsmelled.flatMap((at) => exitsOf(table, at))]);
  const possible = nap.bumped === null ? ALL_CAVES : [nap.bumped];
  return new Set(
    possible.filter((cave) => !ruledOut.has(cave) && smelled.every((near) => near.includes(cave))),
  );
}

function allIn(cave: number, weight: number): number[] {
  const weights = noWeights();
  addWeight(weights, cave, weight);
  return weights;
}

export interface Wandering {
  readonly lair: number;
  /** How many of his possible wanderings from the lair fit the clues and end in each cave. */
  readonly ends: Weights;
}

/** One wandering for each cave where the Wumpus could have begun. */
export function wanderingsOf({ system, start, naps }: Known): Wandering[] {
  const table = tableOf({ system });
  const firstBump = naps.findIndex((nap) => nap.bumped !== null);
  const stages = naps.map((nap, at) => ({
    fitting: cavesFitting(table, nap),
    // The naps that led to a later bump are forgotten (see `wake`), so it is a fresh sighting.
    sighting: at > firstBump ? nap.bumped : null,
  }));
  const follow = (lair: number): Weights =>
    stages.reduce(
      (before, { fitting, sighting }, at) => {
        if (sighting !== null) return allIn(sighting, totalOf(before));
        const moved = at === 0 ? before : startled(table, before);
        return moved.map((weight, cave) => (fitting.has(cave) ? weight : 0));
      },
      allIn(lair, 1),
    );
  return ALL_CAVES.filter((lair) => lair !== start)
    .map((lair) => ({ lair, ends: follow(lair) }))
    .filter(({ ends }) => totalOf(ends) > 0);
}
