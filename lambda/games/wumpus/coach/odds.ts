import { exitsOf } from '../../caves';
import type { Warning } from '../../caves';
import { blankKnown } from '../deal';
import type { Known } from '../state';
import { ALL_CAVES, CAVE_COUNT, tableOf } from '../systems';
import { placementCounter } from './placements';
import { chanceOfMove, wanderingsOf } from './wanderings';
import { totalOf, weightAt } from './weights';

/** Chances from 0 to 1. Each is exactly 0 or 1 when, and only when, it is certain. */
export interface CaveOdds {
  readonly cave: number;
  readonly pit: number;
  readonly bats: number;
  readonly wumpus: number;
  /** Of at least one of the three. The Wumpus can share a cave, so this isn't their sum. */
  readonly any: number;
  /** Of dying in this cave on walking in, and of being carried out of it alive. */
  readonly fatal: number;
  readonly carried: number;
}

export interface Odds {
  /** Entry n − 1 is for cave n. */
  readonly caves: readonly CaveOdds[];
  /** False when the remembered clues fit no world, and only the present warnings were used. */
  readonly fitsMemory: boolean;
}

/** How many of the possible worlds have each thing in one cave. */
interface Tally {
  pit: number;
  bats: number;
  wumpus: number;
  wumpusInPit: number;
  wumpusWithBats: number;
}

function oddsFrom(known: Known, cave: number, tally: Tally, worlds: number): CaveOdds {
  const { pit, bats, wumpus, wumpusInPit, wumpusWithBats } = tally;
  const stays = chanceOfMove(tableOf(known), cave, cave);
  return {
    cave,
    pit: pit / worlds,
    bats: bats / worlds,
    wumpus: wumpus / worlds,
    any: (pit + bats + wumpus - wumpusInPit - wumpusWithBats) / worlds,
    fatal: (pit + (wumpus - wumpusInPit) * stays) / worlds,
    carried: (bats - wumpusWithBats * stays) / worlds,
  };
}

/**
 * Counts the worlds that fit the clues, or gives null if there are none. Once the lair is fixed,
 * his wandering and the layout of pits and bats are independent, so their counts multiply. Counts are
 * whole numbers far below 2^53, which is what makes certainty exact.
 */
function countedOdds(known: Known): CaveOdds[] | null {
  const placementsWith = placementCounter(known);
  const lairs = wanderingsOf(known).map(({ lair, ends }) => ({
    ends,
    wanderings: totalOf(ends),
    placements: placementsWith(lair),
  }));
  const worlds = lairs.reduce(
    (sum, { wanderings, placements }) => sum + wanderings * placements.count,
    0,
  );
  if (worlds === 0) return null;
  return ALL_CAVES.map((cave) => {
    const tally: Tally = { pit: 0, bats: 0, wumpus: 0, wumpusInPit: 0, wumpusWithBats: 0 };
    for (const { ends, wanderings, placements } of lairs) {
      const here = weightAt(ends, cave);
      const pit = weightAt(placements.pits, cave);
      const bats = weightAt(placements.bats, cave);
      tally.pit += wanderings * pit;
      tally.bats += wanderings * bats;
      tally.wumpus += here * placements.count;
      tally.wumpusInPit += here * pit;
      tally.wumpusWithBats += here * bats;
    }
    return oddsFrom(known, cave, tally, worlds);
  });
}

/** What a player would know who had just been dealt this cave and these warnings. */
function presentOnly({ system, cave, warnings }: Known): Known {
  const hereIf = (holds: boolean): number[] => (holds ? [cave] : []);
  const smell = warnings.includes('smell');
  return {
    ...blankKnown(system, cave),
    visited: [cave],
    drafts: hereIf(warnings.includes('draft')),
    squeaks: hereIf(warnings.includes('bats')),
    naps: [{ smelled: hereIf(smell), unsmelled: hereIf(!smell), empty: [cave], bumped: null }],
  };
}

/** For warnings that no deal gives, such as two from a single exit: each is shared out evenly. */
function roughOdds(known: Known): CaveOdds[] {
  const exits = exitsOf(tableOf(known), known.cave);
  const elsewhere = 1 / (CAVE_COUNT - 1 - exits.length);
  return ALL_CAVES.map((cave) => {
    const share = (warning: Warning, dealt: number): number => {
      const nearby = known.warnings.includes(warning) ? 1 : 0;
      if (cave === known.cave) return 0;
      return exits.includes(cave) ? nearby / exits.length : (dealt - nearby) * elsewhere;
    };
    const [wumpus, pit, bats] = [share('smell', 1), share('draft', 2), share('bats', 2)];
    const fatal = 1 - (1 - pit) * (1 - wumpus * chanceOfMove(tableOf(known), cave, cave));
    const any = 1 - (1 - pit) * (1 - bats) * (1 - wumpus);
    return { cave, pit, bats, wumpus, any, fatal, carried: (1 - fatal) * bats };
  });
}

/** What each cave may hold now, given everything that the player has heard in a live hunt. */
export function oddsOf(known: Known): Odds {
  const caves = countedOdds(known);
  if (caves !== null) return { caves, fitsMemory: true };
  return { caves: countedOdds(presentOnly(known)) ?? roughOdds(known), fitsMemory: false };
}

/** Every cave where he may be. */
export function wumpusCaves(odds: Odds): number[] {
  return odds.caves.filter(({ wumpus }) => wumpus > 0).map(({ cave }) => cave);
}

export function oddsAt(odds: Odds, cave: number): CaveOdds {
  const found = odds.caves[cave - 1];
  if (found === undefined) throw new RangeError(`There is no cave ${cave}`);
  return found;
}
