import { exitsOf } from '../../caves';
import { cavesInRange } from '../deal';
import type { Known } from '../state';
import { ALL_CAVES, CAVE_COUNT, tableOf } from '../systems';
import { addWeight, noWeights, totalOf, weightAt } from './weights';
import type { Weights } from './weights';

/** Two caves, the lower first. */
type Pair = readonly [number, number];

/** Every pair of caves that would have given a warning in the `warned` caves and no others. */
function pairsFitting(known: Known, warned: readonly number[], without: readonly number[]): Pair[] {
  const exits = (cave: number): readonly number[] => exitsOf(tableOf(known), cave);
  const quiet = known.visited.filter((cave) => !warned.includes(cave));
  const ruledOut = new Set([known.start, ...known.visited, ...without, ...quiet.flatMap(exits)]);
  const open = ALL_CAVES.filter((cave) => !ruledOut.has(cave));
  const suspects = warned.map(exits);
  const pairs: Pair[] = [];
  for (const low of open) {
    const unexplained = suspects.filter((caves) => !caves.includes(low));
    for (const high of open) {
      if (low < high && unexplained.every((caves) => caves.includes(high))) pairs.push([low, high]);
    }
  }
  return pairs;
}

/** For each cave, the ways to choose one of `pairs` that holds it and one of `others` apart. */
function waysApart(pairs: readonly Pair[], others: readonly Pair[]): Weights {
  const touching = noWeights();
  const isOther = new Uint8Array(CAVE_COUNT * CAVE_COUNT);
  for (const pair of others) {
    addWeight(touching, pair[0], 1);
    addWeight(touching, pair[1], 1);
    isOther[indexOf(pair)] = 1;
  }
  const ways = noWeights();
  for (const pair of pairs) {
    // The very same pair touches both caves, and must be taken away only once.
    const twice = isOther[indexOf(pair)] ?? 0;
    const apart = others.length - weightAt(touching, pair[0]) - weightAt(touching, pair[1]) + twice;
    addWeight(ways, pair[0], apart);
    addWeight(ways, pair[1], apart);
  }
  return ways;
}

function indexOf(pair: Pair): number {
  return (pair[0] - 1) * CAVE_COUNT + pair[1] - 1;
}

/** How many ways of placing the pits and bats fit the clues: in all, and with one in each cave. */
export interface Placements {
  readonly count: number;
  readonly pits: Weights;
  readonly bats: Weights;
}

/** Gives a function that counts the placements which could have been dealt with a given lair. */
export function placementCounter(known: Known): (lair: number) => Placements {
  const table = tableOf(known);
  const pitPairs = pairsFitting(known, known.drafts, known.roosts).filter((pair) =>
    known.falls.every((pit) => pair.includes(pit)),
  );
  const batPairs = pairsFitting(known, known.squeaks, []).filter((pair) =>
    known.roosts.every((roost) => pair.includes(roost)),
  );
  // Pits can't cut off what is in range without a step, which in most systems is everywhere.
  const near = cavesInRange(table, known.start, ALL_CAVES);
  const ranges = pitPairs.map((pits) =>
    near.size === CAVE_COUNT ? near : cavesInRange(table, known.start, pits),
  );
  return (lair) => {
    const clear = (pair: Pair): boolean => pair[0] !== lair && pair[1] !== lair;
    const pitsLeft = pitPairs.filter((pair, at) => clear(pair) && ranges[at]?.has(lair));
    const batsLeft = batPairs.filter(clear);
    const pits = waysApart(pitsLeft, batsLeft);
    return { count: totalOf(pits) / 2, pits, bats: waysApart(batsLeft, pitsLeft) };
  };
}
