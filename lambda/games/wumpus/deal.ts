import { LONGEST_PATH, tunnelsOf } from '../caves';
import type { CaveTable } from '../caves';
import { createDice } from '../random';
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

type SixCaves = [number, number, number, number, number, number];

export function start(system: CaveSystem, seed: number): Hunt {
  const dice = createDice(seed);
  for (;;) {
    const [cave, wumpus, ...hazards] = dice.shuffle(ALL_CAVES).slice(0, 6) as SixCaves;
    const [pits, bats] = [hazards.slice(0, 2), hazards.slice(2)];
    if (!cavesInRange(tableOf({ system }), cave, pits).has(wumpus)) continue;
    const secret: Secret = { wumpus, pits, bats, lair: wumpus, luck: dice.luck() };
    return sense({ known: blankKnown(system, cave), secret });
  }
}

/** The same six starting places, with fresh luck. */
export function replay({ known, secret }: Hunt): Hunt {
  return sense({
    known: blankKnown(known.system, known.start),
    secret: { ...secret, wumpus: secret.lair },
  });
}
