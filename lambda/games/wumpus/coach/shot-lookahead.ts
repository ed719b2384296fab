import { exitsOf, LONGEST_PATH } from '../../caves';
import type { CaveTable } from '../../caves';
import { ALL_CAVES } from '../systems';
import type { ShotOdds } from './advice';
import { pathsFrom } from './shots';
import type { Path } from './shots';
import { chanceOfMove, startled, STARTLED_CHOICES } from './wanderings';
import { totalOf, weightAt, weightIn } from './weights';
import type { Weights } from './weights';

/** At a glance, being eaten is this many times as bad as hitting is good: a miss can be mended. */
const FEAR_OF_BEING_EATEN = 3;

/** A cave to shoot from. */
export interface Stand {
  readonly table: CaveTable;
  readonly cave: number;
  readonly exits: readonly number[];
  /** Only those that can't be made longer, since flying on never does harm. */
  readonly paths: readonly Path[];
  /** For each cave, the chance that a Wumpus startled there comes to this one. */
  readonly pounce: Weights;
}

export function standAt(table: CaveTable, cave: number): Stand {
  const endsThere = (path: Path): boolean =>
    path.length === LONGEST_PATH ||
    exitsOf(table, path.at(-1) ?? cave).every((exit) => exit === cave || path.includes(exit));
  return {
    table,
    cave,
    exits: exitsOf(table, cave),
    paths: pathsFrom(table, cave).filter(endsThere),
    pounce: [0, ...ALL_CAVES.map((from) => chanceOfMove(table, from, cave))],
  };
}

/** `wumpus` is the chance that he is in each cave. */
export function shotOdds({ pounce }: Stand, wumpus: Weights, path: Path): ShotOdds {
  const eaten = wumpus.map((chance, at) => (path.includes(at) ? 0 : chance * weightAt(pounce, at)));
  return { hit: weightIn(wumpus, path), eaten: totalOf(eaten) };
}

/** A quick measure of a shot that looks no further ahead. Higher is better. */
export function shotScore({ hit, eaten }: ShotOdds): number {
  return hit - FEAR_OF_BEING_EATEN * eaten;
}

/** The path of most promise. Each cave on it adds its chance of a hit and takes away its threat. */
function bestScoring({ paths, pounce }: Stand, wumpus: Weights): Path {
  const gains = wumpus.map((hit, at) => hit * (1 + FEAR_OF_BEING_EATEN * weightAt(pounce, at)));
  let best: Path = [];
  let most = -1;
  for (const path of paths) {
    const gain = weightIn(gains, path);
    if (gain > most) [best, most] = [path, gain];
  }
  return best;
}

export interface Shooter {
  readonly stand: Stand;
  readonly arrows: number;
  /** The chance of losing for a player who stops shooting and takes the least risky step. */
  readonly lossOnFoot: number;
}

/**
 * The chance of losing after shooting along `path`. After each miss the player sniffs, then either
 * takes the most promising shot from the same cave or gives up and walks, whichever is safer.
 * `wumpus` is never rescaled, so the chances of the branches simply add up.
 */
export function lossAfterShot(shooter: Shooter, wumpus: Weights, path: Path): number {
  const { stand, arrows, lossOnFoot } = shooter;
  if (arrows <= 1) return totalOf(wumpus) - weightIn(wumpus, path);
  const missed = wumpus.map((chance, at) => (path.includes(at) ? 0 : chance / STARTLED_CHOICES));
  const moved = startled(stand.table, missed);
  const lossGiven = (smell: boolean): number => {
    const left = moved.map((chance, at) =>
      at !== stand.cave && stand.exits.includes(at) === smell ? chance : 0,
    );
    const chance = totalOf(left);
    if (chance === 0) return 0;
    const next = bestScoring(stand, left);
    const shootingOn = lossAfterShot({ ...shooter, arrows: arrows - 1 }, left, next);
    return Math.min(shootingOn, chance * lossOnFoot);
  };
  return weightAt(moved, stand.cave) + lossGiven(true) + lossGiven(false);
}
