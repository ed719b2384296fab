import type { ContestView } from '../dialog/contest/state';
import type { ExpeditionPhase } from '../dialog/expedition/state';
import type { Hunter } from '../dialog/state';
import type { Rank } from '../games/expedition/stars';
import type { Gear, Outcome as DepthOutcome, Riddle } from '../games/expedition/state';
import type { Thing } from '../games/expedition/things';
import type { Direction } from '../games/labyrinth/grid';
import type { Outcome as LabyrinthOutcome, Treasure } from '../games/labyrinth/state';
import type { Landmark } from '../games/landmarks';
import type { Outcome as WumpusOutcome } from '../games/wumpus/state';
import type { CaveSystem } from '../games/wumpus/systems';
import type { Colour, Icon, Shape } from './artwork';

/** Picture units: x runs east and y runs south, from the top left corner. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const CAVE_RADIUS = 36;
/** The side of the square round a cell that a touch may land in. */
export const CELL_SIZE = 90;

export type Press =
  | { readonly kind: 'move'; readonly cave: number }
  /** Like a bare number, it answers whatever was asked: a step or a shot. */
  | { readonly kind: 'choose'; readonly cave: number }
  | { readonly kind: 'go'; readonly direction: Direction };

/** What a button beside the map can say. */
export type Button =
  Gear | 'yes' | 'no' | 'cancel' | 'explore' | 'aim' | 'throw' | 'keep' | 'pass' | 'undo';

interface AnyCell extends Point {
  /** Unique in its picture: a cave's number, a location's index, or negative for an edge. */
  readonly id: number;
  /** A cell is `seen` when the player knows of it but has never stood there. */
  readonly status: 'here' | 'visited' | 'seen';
  /** Null unless the player could move here now. */
  readonly press: Press | null;
  /** Everything that is marked on it. */
  readonly marks: readonly Icon[];
}

export interface NumberedCell extends AnyCell {
  readonly kind: 'numbered';
  /** The caves that discovered tunnels lead to. */
  readonly exits: readonly number[];
}

export interface LabyrinthCell extends AnyCell {
  /** An `edge` lies in the margin, and stands for the neighbour on the dungeon's far side. */
  readonly kind: 'cave' | 'tunnel' | 'unknown' | 'edge';
  /** Counted from 1. */
  readonly row: number;
  readonly col: number;
  readonly exits: readonly Direction[];
  readonly landmark: Landmark | null;
}

export type Cell = NumberedCell | LabyrinthCell;

/** A quadratic curve, which is straight when `via` is null. */
export interface Curve {
  readonly start: Point;
  readonly via: Point | null;
  readonly end: Point;
}

export interface Link extends Curve {
  /** Cell ids, though a link that runs off the picture has no cell at its end. */
  readonly from: number;
  readonly to: number;
  /** A `wrapping` link runs off the dungeon's edge, and has a twin on the far side. */
  readonly kind: 'two-way' | 'one-way' | 'wrapping';
  /** Whether the player could take it now. */
  readonly lit: boolean;
}

/** One leg of the last arrow's flight, or of the shot being aimed. */
export interface Trail extends Curve {
  readonly kind: 'flight' | 'aim';
}

/** An icon, by its centre and its side. */
export interface Marker extends Point {
  readonly icon: Icon;
  readonly size: number;
}

/** Bold text, by its centre and its font size. */
export interface Caption extends Point {
  readonly text: string;
  readonly size: number;
  readonly colour: Colour;
}

/** Enough for bold letters of any ordinary width. */
export const widthOf = ({ text, size }: Caption): number => size * Math.max(2, 0.68 * text.length);

export interface WumpusPanel {
  readonly game: 'wumpus';
  readonly system: CaveSystem;
  readonly cave: number;
  readonly arrows: number;
  /** What the player senses or has met here. */
  readonly here: readonly Icon[];
  readonly outcome: WumpusOutcome | null;
}

export interface LabyrinthPanel {
  readonly game: 'labyrinth';
  readonly place: 'cave' | 'tunnel';
  readonly landmark: Landmark | null;
  readonly row: number;
  readonly col: number;
  readonly health: number;
  readonly arrows: number;
  readonly treasure: Treasure;
  readonly score: number;
  /** What the player senses, has met or could pick up here. Each arrow is listed. */
  readonly here: readonly Icon[];
  /** Null out of combat. */
  readonly beholderHealth: number | null;
  readonly fullHealth: { readonly player: number; readonly beholder: number };
  readonly outcome: LabyrinthOutcome | null;
}

/** How the search for a depth's stolen thing stands. */
export interface Search {
  readonly thing: Thing;
  readonly status: 'sought' | 'heard' | 'rescued' | 'left';
}

export interface ExpeditionPanel {
  readonly game: 'expedition';
  readonly phase: ExpeditionPhase['name'];
  readonly depth: number;
  readonly cave: number;
  /** Spare ones included. */
  readonly arrows: number;
  readonly torches: number;
  readonly gear: readonly Gear[];
  /** The two pieces to choose between once the depth is cleared, and what each would push out. */
  readonly offer: readonly { readonly taken: Gear; readonly left: Gear | null }[];
  /** Null in an older saved level, which hides nothing. */
  readonly search: Search | null;
  readonly hard: boolean;
  /** Whether the Old Wumpus has just been put to bed. */
  readonly isTheEnd: boolean;
  /** Null until the Old Wumpus has said something of his cave. */
  readonly riddle: Riddle | null;
  /** Whether the star for no help and no guess is still there. */
  readonly isClean: boolean;
  /** What this depth has just earned. */
  readonly stars: number;
  readonly most: { readonly torches: number; readonly stars: number };
  /** The player's best at each depth from the first on, and their deepest and their rank. */
  readonly bestStars: readonly number[];
  readonly deepest: number;
  readonly rank: Rank;
  readonly home: readonly Thing[];
  readonly spoons: number;
  readonly here: readonly Icon[];
  readonly outcome: DepthOutcome | null;
}

export interface Seat {
  readonly hunter: Hunter;
  readonly gems: number;
  readonly isHelped: boolean;
  /** Whether it is this hunter's turn, or they have just ended the round, or won the match. */
  readonly isUp: boolean;
}

export interface ContestPanel {
  readonly game: 'contest';
  readonly phase: ContestView['phase'];
  readonly round: number;
  readonly rounds: number;
  readonly seats: readonly Seat[];
  readonly outcome: 'won' | null;
}

export type SoloPanel = WumpusPanel | LabyrinthPanel | ExpeditionPanel;
export type Panel = SoloPanel | ContestPanel;

/** Draw `terrainOf(picture)`, then the markers, then the captions. */
export interface Picture {
  readonly width: number;
  readonly height: number;
  readonly player: Point;
  /** The terrain ready drawn, in place of cells and links, for a map too large to show them. */
  readonly overview?: readonly Shape[];
  /** Features of the rock, such as a chasm, which lie under the caves. */
  readonly scenery?: readonly Shape[];
  readonly cells: readonly Cell[];
  readonly links: readonly Link[];
  readonly trails: readonly Trail[];
  readonly markers: readonly Marker[];
  readonly captions: readonly Caption[];
  readonly panel: Panel;
}

/** At most so many of a dungeon's locations, with the player as near the middle as may be. */
export interface Window {
  readonly rows: number;
  readonly cols: number;
}

export interface PictureOptions {
  /** Marks the hunt's safe and suspect caves. */
  readonly notebook: boolean;
  readonly window?: Window;
  /** What to write under the named caves. */
  readonly landmarks?: Readonly<Record<Landmark, string>>;
}
