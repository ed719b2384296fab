import { exitsOf } from '../../caves';
import type { Known } from '../state';
import { tableOf } from '../systems';
import { oddsAt, oddsOf } from './odds';
import type { CaveOdds } from './odds';
import { routesFrom } from './routes';

/** A listener can hold about this many numbers. */
export const MOST_LISTED = 4;

export interface Assessment extends CaveOdds {
  readonly visited: boolean;
  /** Safe and dangerous are certainties. A visited cave can be risky once the Wumpus has moved. */
  readonly verdict: 'safe' | 'risky' | 'dangerous';
}

export interface Suspect {
  readonly cave: number;
  readonly chance: number;
}

export interface HazardNotes {
  readonly known: readonly number[];
  /** Caves that a warning points to and nothing has settled, likeliest first. */
  readonly suspected: readonly Suspect[];
}

export interface Notes {
  readonly safeExits: readonly number[];
  /** Every other exit, certain dangers included, the least dangerous first. */
  readonly riskyExits: readonly Assessment[];
  /** Every cave where he may be, likeliest first. */
  readonly wumpus: readonly Suspect[];
  readonly pits: HazardNotes;
  readonly bats: HazardNotes;
  /** Certainly safe, though there may be no safe route to them. */
  readonly safeUnexplored: readonly number[];
  /** Every cave that the player has neither stood in nor been carried out of. */
  readonly unexplored: readonly number[];
}

function assessed(known: Known, odds: CaveOdds): Assessment {
  const unsafe = odds.any === 1 ? 'dangerous' : 'risky';
  return {
    ...odds,
    visited: known.visited.includes(odds.cave),
    verdict: odds.any === 0 ? 'safe' : unsafe,
  };
}

/** `cave` must be one of the twenty: see `isCave`. */
export function assess(known: Known, cave: number): Assessment {
  return assessed(known, oddsAt(oddsOf(known), cave));
}

function suspectsOf(caves: readonly CaveOdds[], hazard: 'pit' | 'bats' | 'wumpus'): Suspect[] {
  return caves
    .map((odds) => ({ cave: odds.cave, chance: odds[hazard] }))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);
}

function numbersOf(caves: readonly { readonly cave: number }[]): number[] {
  return caves.map(({ cave }) => cave);
}

function hazardNotes(suspects: readonly Suspect[], pointedTo: readonly number[]): HazardNotes {
  return {
    known: numbersOf(suspects.filter(({ chance }) => chance === 1)),
    suspected: suspects.filter(({ cave, chance }) => chance < 1 && pointedTo.includes(cave)),
  };
}

export function notesOf(known: Known): Notes {
  const caves = oddsOf(known).caves.map((odds) => assessed(known, odds));
  const beyond = (from: readonly number[]): number[] =>
    from.flatMap((cave) => exitsOf(tableOf(known), cave));
  const exits = caves.filter(({ cave }) => beyond([known.cave]).includes(cave));
  const unexplored = caves.filter(({ cave, visited }) => !visited && !known.roosts.includes(cave));
  return {
    safeExits: numbersOf(exits.filter(({ verdict }) => verdict === 'safe')),
    riskyExits: exits.filter(({ verdict }) => verdict !== 'safe').sort((a, b) => a.any - b.any),
    wumpus: suspectsOf(caves, 'wumpus'),
    pits: hazardNotes(suspectsOf(caves, 'pit'), beyond(known.drafts)),
    bats: hazardNotes(suspectsOf(caves, 'bats'), beyond(known.squeaks)),
    safeUnexplored: numbersOf(unexplored.filter(({ verdict }) => verdict === 'safe')),
    unexplored: numbersOf(unexplored),
  };
}

/**
 * The shortest walk to a certainly safe cave by way of visited, certainly safe ones, leaving out
 * the present cave. Null if there is none, or if the player is there already.
 */
export function safeRoute(known: Known, to: number): number[] | null {
  const odds = oddsOf(known);
  const route = routesFrom(known, odds).get(to);
  if (route === undefined || route.length === 0) return null;
  return oddsAt(odds, to).any === 0 ? [...route] : null;
}
