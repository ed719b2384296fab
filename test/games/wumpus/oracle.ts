import type { CaveTable } from '../../../lambda/games/caves';
import type { Known } from '../../../lambda/games/wumpus/state';
import { ALL_CAVES, CAVE_TABLES } from '../../../lambda/games/wumpus/systems';
import type { Turn } from './fixtures';

export function distancesFrom(table: CaveTable, from: number[], avoiding: readonly number[] = []) {
  const distances = new Map(from.map((cave) => [cave, 0]));
  for (const [cave, distance] of distances) {
    for (const to of table[cave - 1]!) {
      if (!distances.has(to) && !avoiding.includes(to)) distances.set(to, distance + 1);
    }
  }
  return distances;
}

export function canBeShot(table: CaveTable, from: number, pits: readonly number[], lair: number) {
  const walkable = [...distancesFrom(table, [from], pits).keys()];
  return distancesFrom(table, walkable).get(lair)! <= 5;
}

/** Pits and bats are sets of caves, one bit each. */
interface World {
  wumpus: number;
  pits: number;
  bats: number;
  weight: number;
}

const bit = (cave: number) => 1 << cave;
const bits = (caves: readonly number[]) => caves.reduce((set, cave) => set | bit(cave), 0);

/**
 * Lists every possible world outright and strikes them off as the game goes on. It hears what a
 * player hears, turn by turn, and shares no code with the odds or with the engine's memory.
 */
export class Oracle {
  private worlds: World[] = [];
  private readonly table: CaveTable;
  private cave: number;

  constructor({ system, cave, warnings }: Known) {
    this.table = CAVE_TABLES[system];
    this.cave = cave;
    const others = ALL_CAVES.filter((other) => other !== cave);
    const pairs = others.flatMap((a) => others.filter((b) => a < b).map((b) => [a, b]));
    const batSets = pairs.map(bits);
    for (const pair of pairs) {
      const pits = bits(pair);
      for (const wumpus of others) {
        if (pair.includes(wumpus) || !canBeShot(this.table, cave, pair, wumpus)) continue;
        for (const bats of batSets) {
          if (!(bats & (pits | bit(wumpus)))) this.worlds.push({ wumpus, pits, bats, weight: 1 });
        }
      }
    }
    this.sense(warnings);
  }

  /** Takes in a turn that the player survived. */
  hear({ command, events, hunt }: Turn) {
    if (command.kind === 'move') {
      this.cave = command.cave;
      let bumped = false;
      for (const event of events) {
        if (event.kind === 'bumped') bumped = true;
        if (event.kind !== 'carried') continue;
        this.enter(bumped, true);
        [this.cave, bumped] = [event.to, false];
      }
      this.enter(bumped, false);
    } else {
      const flown = bits(hunt.known.flight);
      this.keep(({ wumpus }) => !(flown & bit(wumpus)));
      this.startle();
    }
    this.sense(hunt.known.warnings);
  }

  odds() {
    const caves = ALL_CAVES.map(() => ({
      pit: 0,
      bats: 0,
      wumpus: 0,
      any: 0,
      fatal: 0,
      carried: 0,
    }));
    const total = this.worlds.reduce((sum, { weight }) => sum + weight, 0);
    caves.forEach((odds, at) => {
      const cave = at + 1;
      const stays = (1 + this.table[at]!.filter((to) => to === cave).length) / 4;
      for (const { wumpus, pits, bats, weight } of this.worlds) {
        if (!((pits | bats | bit(wumpus)) & bit(cave))) continue;
        const eaten = wumpus === cave ? stays : 0;
        odds.any += weight;
        if (wumpus === cave) odds.wumpus += weight;
        if (pits & bit(cave)) odds.pit += weight;
        if (bats & bit(cave)) odds.bats += weight;
        if (bats & bit(cave)) odds.carried += weight * (1 - eaten);
        odds.fatal += weight * (pits & bit(cave) ? 1 : eaten);
      }
    });
    return caves.map((odds, at) => ({
      cave: at + 1,
      ...Object.fromEntries(Object.entries(odds).map(([name, weight]) => [name, weight / total])),
    }));
  }

  private keep(fits: (world: World) => boolean) {
    this.worlds = this.worlds.filter(fits);
  }

  private enter(bumped: boolean, carried: boolean) {
    const { cave } = this;
    this.keep(({ wumpus }) => (wumpus === cave) === bumped);
    this.keep(({ pits, bats }) => !(pits & bit(cave)) && (bats & bit(cave)) > 0 === carried);
    if (bumped) this.startle();
  }

  private startle() {
    const merged = new Map<number, World>();
    for (const { wumpus: from, pits, bats, weight } of this.worlds) {
      for (const wumpus of [from, ...this.table[from - 1]!]) {
        const key = (pits * 2 ** 21 + bats) * 21 + wumpus;
        const same = merged.get(key);
        if (same) same.weight += weight;
        else if (wumpus !== this.cave) merged.set(key, { wumpus, pits, bats, weight });
      }
    }
    this.worlds = [...merged.values()];
  }

  private sense(warnings: Known['warnings']) {
    const near = bits(this.table[this.cave - 1]!);
    const [smell, draft, squeak] = ['smell', 'draft', 'bats'].map((name) =>
      warnings.some((warning) => warning === name),
    );
    this.keep(
      ({ wumpus, pits, bats }) =>
        (near & bit(wumpus)) > 0 === smell &&
        (near & pits) > 0 === draft &&
        (near & bats) > 0 === squeak,
    );
  }
}
