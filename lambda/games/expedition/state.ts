import type { Warning } from '../caves';
import type { CavesByWarning, Secret } from '../levels/hazards';
import type { Counts } from '../levels/plan';
import type { CaveMap } from '../levels/map';

export const TORCHES = 3;
export const PACK_SIZE = 3;

/** A torch is lit at once. The rest are carried. */
export const GEAR = ['arrow', 'stone', 'rope', 'torch'] as const;
export type Gear = (typeof GEAR)[number];

export const DEATHS = ['eaten', 'fell', 'out-of-arrows'] as const;
export type Death = (typeof DEATHS)[number];
export const OUTCOMES = ['cleared', ...DEATHS] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** What the Old Wumpus has said of his cave's number. */
export type Riddle =
  /** He calls "higher" or "lower" at every cave that the player stands in. */
  | { readonly kind: 'calls'; readonly above: number; readonly below: number | null }
  /** Exactly one is true: that it is odd (or even), and that it is above `above`. */
  | { readonly kind: 'claims'; readonly isOdd: boolean; readonly above: number };

/** Everything that the player has heard, and nothing else. */
export interface Known {
  readonly depth: number;
  readonly cave: number;
  /** Spare ones included. */
  readonly arrows: number;
  readonly torches: number;
  readonly exits: readonly number[];
  readonly warnings: readonly Warning[];
  /** A Wumpus that has been shot is no longer counted. */
  readonly counts: Counts;
  readonly outcome: Outcome | null;
  /** The tunnels of the caves stood in, and the places of the caves that they lead to. */
  readonly map: CaveMap;
  /** In the order first entered. No Wumpus ever moves into one. */
  readonly visited: readonly number[];
  /** Where "back" leads. */
  readonly previous: number | null;
  /** The visited caves that gave each warning. */
  readonly warned: CavesByWarning;
  readonly waterfalls: readonly number[];
  /** Visited caves whose smell, or lack of one, is out of date since a Wumpus was hit. */
  readonly stale: readonly number[];
  /** The caves that smelled of a Wumpus who has since been hit, until they are stood in again. */
  readonly faded: readonly number[];
  /** Caves whose contents a stone, a rope, a ride or a hit has shown, and the hazards in them. */
  readonly probed: readonly number[];
  readonly found: CavesByWarning;
  /** Caves that an arrow has flown through since he last moved. */
  readonly missed: readonly number[];
  /** Where a Wumpus was hit, for the reveal. */
  readonly hits: readonly number[];
  /** The cave that the arrow just shot left, then each cave that it entered. */
  readonly flight: readonly number[];
  /** How many more hits the Wumpus will survive. */
  readonly escapes: number;
  /** Oldest first. */
  readonly gear: readonly Gear[];
  readonly riddle: Riddle | null;
  /** Whether this level's stolen thing is still to be found. An older saved level has none. */
  readonly seeking: boolean;
  readonly rescued: boolean;
  readonly hearsThing: boolean;
  readonly thingHeardIn: readonly number[];
  /** Its cave, if a stone or a rescue that was taken back has shown it. */
  readonly thingShown: number | null;
  readonly hard: boolean;
  /** Whether the player has taken a step or a shot that the clues left in doubt. */
  readonly guessed: boolean;
  /** Whether the player has been told, at this depth, what follows from the clues. */
  readonly aided: boolean;
  /** Earned since setting out. */
  readonly stars: number;
}

export interface Expedition {
  readonly known: Known;
  readonly secret: Secret;
}

export type Command =
  /** Every cave of a route but the last has been stood in. */
  | { readonly kind: 'walk'; readonly route: readonly number[] }
  /** Through quiet tunnels, as far as the next news. */
  | { readonly kind: 'explore' }
  | { readonly kind: 'shoot'; readonly path: readonly number[] }
  | { readonly kind: 'throw'; readonly cave: number };

export type ShotRefusal = 'bad-path' | 'too-crooked' | 'unknown-tunnel' | 'comes-home' | 'watched';
export type Refusal =
  ShotRefusal | 'depth-over' | 'no-tunnel' | 'no-stone' | 'nothing-to-learn' | 'no-quiet-tunnel';

/**
 * Where a wounded Wumpus goes: to a cave that the player hasn't heard of or, failing a fair one,
 * to one that they haven't stood in. With neither, he stays where he is.
 */
export type Refuge = 'unheard-of' | 'unexplored' | 'cornered';

export type ExpeditionEvent =
  /** A walk ended early, at a smell that wasn't there before. */
  | { readonly kind: 'stopped-short' }
  | { readonly kind: 'eaten'; readonly cave: number }
  | { readonly kind: 'fell'; readonly cave: number }
  | { readonly kind: 'roped'; readonly cave: number }
  | { readonly kind: 'carried'; readonly from: number; readonly taken: Gear | null }
  | { readonly kind: 'crossed' }
  | { readonly kind: 'rescued' }
  | { readonly kind: 'thrown'; readonly cave: number; readonly struck: Warning | null }
  | { readonly kind: 'missed'; readonly cave: number }
  | { readonly kind: 'out-of-arrows' }
  | { readonly kind: 'killed'; readonly cave: number }
  | { readonly kind: 'wounded'; readonly cave: number; readonly refuge: Refuge };

export interface Stepped {
  readonly expedition: Expedition;
  readonly events: readonly ExpeditionEvent[];
}

export type Step = Stepped | { readonly refusal: Refusal };
