import { ARROWS } from '../state';
import type { Known } from '../state';
import { CAVE_COUNT, tableOf } from '../systems';
import type { Advice } from './advice';
import { oddsAt } from './odds';
import type { Odds } from './odds';
import type { Route } from './routes';
import { lossAfterShot, shotOdds, shotScore, standAt } from './shot-lookahead';
import { chanceOfMove } from './wanderings';
import { weightAt } from './weights';

/** Roughly how often a player who survives a risky step still goes on to lose. */
const LATER_LOSS = 0.05;
/** Counted as a chance of losing, so that no one is sent on a long walk for a trifling gain. */
const COST_OF_A_MOVE = 0.0002;
/** How many of the most promising shots are played out in full. */
const SHORTLIST = 32;

type Routes = ReadonlyMap<number, Route>;

interface Gamble {
  readonly advice: Advice;
  /** The estimated chance of losing the game. */
  readonly loss: number;
}

/**
 * A ride ends evenly in the eighteen caves without bats: two are pits, and one has the Wumpus. This
 * is a shade out when he may be sharing a cave.
 */
function deathByRide(known: Known, odds: Odds): number {
  const table = tableOf(known);
  const eaten = odds.caves.map(({ cave, wumpus }) => wumpus * chanceOfMove(table, cave, cave));
  return eaten.reduce((sum, chance) => sum + chance, 2) / (CAVE_COUNT - 2);
}

/** Steps into caves that aren't certainly safe, least deadly first and then nearest first. */
function riskySteps(known: Known, odds: Odds, routes: Routes): Gamble[] {
  const ride = deathByRide(known, odds);
  // Odds that ignore memory would send the player to and fro between visited caves for ever.
  const teaches = (cave: number): boolean => odds.fitsMemory || !known.visited.includes(cave);
  return [...routes]
    .filter(([cave, route]) => route.length > 0 && oddsAt(odds, cave).any > 0 && teaches(cave))
    .map(([cave, route]) => {
      const { fatal, carried } = oddsAt(odds, cave);
      return { cave, route, death: fatal + carried * ride, bats: carried };
    })
    .sort((a, b) => a.death - b.death)
    .map(({ route, ...risk }) => ({
      advice: { kind: 'walk', route, reason: { kind: 'least-risk', ...risk } },
      loss: risk.death + (1 - risk.death) * LATER_LOSS,
    }));
}

function riskyShots(known: Known, odds: Odds, routes: Routes, lossOnFoot: number): Gamble[] {
  const wumpus = [0, ...odds.caves.map((cave) => cave.wumpus)];
  const arrows = Math.min(known.arrows, ARROWS);
  // In cave order, so that the shortlist doesn't change as the player walks towards its best.
  const shots = odds.caves.flatMap(({ cave, any }) => {
    const route = routes.get(cave);
    if (route === undefined || (route.length > 0 && (any > 0 || !odds.fitsMemory))) return [];
    const stand = standAt(tableOf(known), cave);
    return stand.paths.map((path) => ({ stand, route, path, ...shotOdds(stand, wumpus, path) }));
  });
  return shots
    .filter(({ hit }) => hit > 0)
    .sort((a, b) => shotScore(b) - shotScore(a))
    .slice(0, SHORTLIST)
    .map(({ stand, route, path, hit, eaten }) => {
      const lastHope = path.map((cave) => weightAt(wumpus, cave) > 0).lastIndexOf(true);
      const useful = path.slice(0, lastHope + 1);
      const advice: Advice =
        route.length === 0
          ? { kind: 'shoot', path: useful, reason: { kind: 'best-chance', hit, eaten } }
          : { kind: 'walk', route, reason: { kind: 'better-shot', cave: stand.cave, hit, eaten } };
      const loss = lossAfterShot({ stand, arrows, lossOnFoot }, wumpus, path);
      return { advice, loss: loss + route.length * COST_OF_A_MOVE };
    });
}

/** The shot or step least likely to lose the game, for when nothing safe is left to do. */
export function bestGamble(known: Known, odds: Odds, routes: Routes): Advice {
  const safestStep = riskySteps(known, odds, routes).slice(0, 1);
  const shots = riskyShots(known, odds, routes, safestStep[0]?.loss ?? 1);
  return [...safestStep, ...shots].reduce((best, next) => (next.loss < best.loss ? next : best))
    .advice;
}
