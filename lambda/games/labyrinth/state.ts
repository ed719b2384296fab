import type { Landmark } from '../landmarks';
import type { Direction, Shape } from './grid';
import type { Layer } from './layer';

export const STARTING_ARROWS = 3;
export const LONGEST_SHOT = 5;
export const PLAYER_HEALTH = 10;
export const BEHOLDER_HEALTH = 8;
/** A blow does from 1 up to this much damage. */
export const HARDEST_BLOW = { player: 4, beholder: 3 } as const;

/** Cheapest first. */
export const GEMS = ['ruby', 'sapphire', 'diamond'] as const;
export type Gem = (typeof GEMS)[number];
export const GEM_VALUES: Readonly<Record<Gem, number>> = { ruby: 1, sapphire: 5, diamond: 10 };
export type Treasure = Readonly<Record<Gem, number>>;

export const SMELLS = ['none', 'faint', 'strong'] as const;
export type Smell = (typeof SMELLS)[number];

/** In the order in which they are given. */
export const WARNINGS = ['strong-smell', 'faint-smell', 'draft', 'beholder'] as const;
export type Warning = (typeof WARNINGS)[number];

/** By an Otyugh, a pit and the Beholder. */
const DEATHS = ['eaten', 'fell', 'slain'] as const;
export const OUTCOMES = ['won', ...DEATHS] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Each hit moves an Otyugh one along. */
export const OTYUGH_STATES = ['healthy', 'injured', 'dead'] as const;
export type OtyughState = (typeof OTYUGH_STATES)[number];

export const SHOT_RESULTS = ['missed', 'injured', 'killed'] as const;
export type ShotResult = (typeof SHOT_RESULTS)[number];

export interface Settings extends Shape {
  readonly interconnectivity: number;
  readonly otyughs: number;
  readonly pits: number;
  readonly thieves: number;
  readonly beholders: number;
  /** The percentage of caves, rounded up. */
  readonly treasure: number;
  /** The percentage of all locations, rounded up. */
  readonly arrows: number;
}

export interface Shot {
  readonly from: number;
  readonly direction: Direction;
  readonly distance: number;
  readonly result: ShotResult;
}

/** What the player remembers of each location. Read it with `placeAt`. */
export interface Chart {
  readonly exits: Layer;
  readonly otyughs: Layer;
  readonly items: Layer;
}

/** The location of each named cave. */
export type Landmarks = Readonly<Partial<Record<Landmark, number>>>;

export const MOST_GLIMPSED = 10;

/** Everything that the player has sensed, and nothing else. */
export interface Known {
  readonly settings: Settings;
  readonly start: number;
  /** The end cave, once the player has stood in it alive. */
  readonly end: number | null;
  readonly position: number;
  /** The location one move back. */
  readonly previous: number | null;
  readonly health: number;
  readonly arrows: number;
  readonly treasure: Treasure;
  /** Otyughs killed. */
  readonly kills: number;
  readonly turns: number;
  readonly outcome: Outcome | null;
  readonly combat: { readonly beholderHealth: number } | null;
  readonly warnings: readonly Warning[];
  readonly landmarks: Landmarks;
  readonly lastShot: Shot | null;
  /** Where the player has met each, in turns that were taken back. */
  readonly glimpsed: Readonly<Record<'pit' | 'otyugh', readonly number[]>>;
  readonly chart: Chart;
}

export interface Beholder {
  /** Where it began, for a restart. */
  readonly lair: number;
  readonly position: number;
  /** 0 once it is dead. */
  readonly health: number;
}

/** Read the layers with `cellAt`. */
export interface Secret {
  readonly exits: Layer;
  readonly dangers: Layer;
  /** As first laid out. What still lies in a visited location is on the player's chart. */
  readonly items: Layer;
  readonly end: number;
  readonly beholders: readonly Beholder[];
  readonly luck: number;
}

export interface Labyrinth {
  readonly known: Known;
  readonly secret: Secret;
}

export type PickUp = 'treasure' | 'arrows' | 'everything';

export type Command =
  | { readonly kind: 'move'; readonly direction: Direction }
  /** A move, and then on through tunnels until a cave, a warning, an item or a meeting. */
  | { readonly kind: 'follow'; readonly direction: Direction }
  | { readonly kind: 'shoot'; readonly direction: Direction; readonly distance: number }
  | { readonly kind: 'pick-up'; readonly what: PickUp }
  | { readonly kind: 'fight' }
  | { readonly kind: 'flee'; readonly direction: Direction };

export type Refusal =
  | 'game-over'
  /** In combat the only commands are fight and flee, and out of it they are refused. */
  | 'in-combat'
  | 'not-in-combat'
  | 'no-exit'
  | 'no-arrows'
  | 'bad-distance'
  | 'nothing-here';

export type LabyrinthEvent =
  /** One for each location entered, before whatever happens there. */
  | { readonly kind: 'moved'; readonly direction: Direction; readonly to: number }
  | { readonly kind: 'fell' }
  | { readonly kind: 'eaten'; readonly injured: boolean }
  | { readonly kind: 'slipped-past' }
  | { readonly kind: 'found-carcass' }
  /** A null gem means that the player had nothing to steal. */
  | { readonly kind: 'robbed'; readonly gem: Gem | null }
  | { readonly kind: 'met-beholder'; readonly beholderHealth: number }
  | { readonly kind: 'struck'; readonly damage: number; readonly beholderHealth: number }
  | { readonly kind: 'killed-beholder' }
  | { readonly kind: 'wounded'; readonly damage: number; readonly health: number }
  | { readonly kind: 'slain' }
  | { readonly kind: 'fled'; readonly direction: Direction }
  | ({ readonly kind: 'shot' } & Shot)
  | { readonly kind: 'picked-up'; readonly treasure: readonly Gem[]; readonly arrows: number }
  | { readonly kind: 'won'; readonly score: number };

export type Step =
  | { readonly labyrinth: Labyrinth; readonly events: readonly LabyrinthEvent[] }
  | { readonly refusal: Refusal };

export const scoreOf = (treasure: Treasure): number =>
  GEMS.reduce((score, gem) => score + treasure[gem] * GEM_VALUES[gem], 0);

/** Clues place pits and Otyughs. Nothing places a Beholder, so "safe" doesn't cover it. */
export const hearsBeholder = ({ warnings }: Known): boolean => warnings.includes('beholder');

/** A pit or an Otyugh kills without a wound. */
export const healthOf = ({ health, outcome }: Known): number =>
  outcome === null || outcome === 'won' ? health : 0;
