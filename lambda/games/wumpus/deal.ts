import { LONGEST_PATH, tunnelsOf } from '../caves';
import type { CaveTable } from '../caves';
import { createDice } from '../random';
import type { Dice } from '../random';
import { FRESH_NAP, sense } from './memory';
import { ARROWS } from './state';
import type { Hunt, Known, Secret } from './state';
import { ALL_CAVES, CAVE_COUNT, tableOf } from './systems';
import type { CaveSystem } from './systems';

export function blankKnown(system: CaveSystem, cave: number): Known {
  return {
    system,
    cave,
    arrows: ARROWS,
    outcome: null,
    turns: 0,
    warnings: [],
    start: cave,
    previous: null,
    visited: [],
    drafts: [],
    squeaks: [],
    roosts: [],
    falls: [],
    naps: [FRESH_NAP],
    flight: [],
  };
}

/** The caves where the Wumpus could be shot by a player who walks from `from` round the pits. */
export function cavesInRange(table: CaveTable, from: number, pits: readonly number[]): Set<number> {
  const reached = new Set([from]);
  for (const cave of reached) {
    for (const to of tunnelsOf(table, cave)) if (!pits.includes(to)) reached.add(to);
  }
  for (let flown = 0; flown < LONGEST_PATH && reached.size < CAVE_COUNT; flown++) {
    for (const cave of [...reached]) for (const to of tunnelsOf(table, cave)) reached.add(to);
  }
  return reached;
}

/** The six starting places. */
export interface Deal extends Pick<Secret, 'wumpus' | 'pits' | 'bats'> {
  readonly cave: number;
}

export function shuffledDeal(dice: Dice): Deal {
  const caves = dice.shuffle(ALL_CAVES);
  return {
    cave: caves[0] ?? 0,
    wumpus: caves[1] ?? 0,
    pits: caves.slice(2, 4),
    bats: caves.slice(4, 6),
  };
}

export function huntFrom(system: CaveSystem, deal: Deal, luck: number): Hunt {
  const { cave, wumpus, pits, bats } = deal;
  const secret: Secret = { wumpus, pits, bats, lair: wumpus, luck };
  return sense({ known: blankKnown(system, cave), secret });
}

/**
 * The seed's first deal that can be won, and for a quiet start the first with no warning. Deals are
 * thrown back whole and never mended, so those that fit the clues stay equally likely, and the
 * same odds serve both kinds of start.
 */
export function start(system: CaveSystem, seed: number, quiet = false): Hunt {
  const dice = createDice(seed);
  for (;;) {
    const deal = shuffledDeal(dice);
    if (!cavesInRange(tableOf({ system }), deal.cave, deal.pits).has(deal.wumpus)) continue;
    const hunt = huntFrom(system, deal, dice.luck());
    if (!quiet || hunt.known.warnings.length === 0) return hunt;
  }
}

/** The same six starting places, with fresh luck. */
export function replay({ known, secret }: Hunt): Hunt {
  const deal = { ...secret, cave: known.start, wumpus: secret.lair };
  return huntFrom(known.system, deal, secret.luck);
}
