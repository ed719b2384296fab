import type { Adjustment } from '../../games/labyrinth/adjust-settings';
import type { Advice, ShootingReason, WalkingReason } from '../../games/labyrinth/coach/coach';
import type { Bearing, PlaceName } from '../../games/labyrinth/coach/places';
import type { Sighting } from '../../games/labyrinth/coach/sightings';
import type { Direction } from '../../games/labyrinth/grid';
import type { SettingsProblem } from '../../games/labyrinth/settings';
import type { Gem, Settings, Shot, Warning } from '../../games/labyrinth/state';
import type { Landmark } from '../../games/landmarks';

/** How the player comes to hear of a place: by asking, after one step, or after a walk. */
export type Arrival = 'look' | 'step' | 'walk';

export interface PlaceFacts {
  /** A dead end is a cave with one exit. */
  readonly kind: 'cave' | 'dead-end' | 'tunnel';
  readonly landmark: Landmark | null;
  readonly isStart: boolean;
}

export interface TunnelFacts {
  readonly onward: Direction;
  readonly isStraight: boolean;
  readonly isFresh: boolean;
}

export interface Ways {
  /** The exits to places that haven't been visited, and to those that have. */
  readonly fresh: readonly Direction[];
  readonly explored: readonly Direction[];
  /** Null when it goes without saying, or is among the explored. */
  readonly back: Direction | null;
}

/** The worth of the player's treasure, and of all that the dungeon held. */
export interface Haul {
  readonly carried: number;
  readonly total: number;
  readonly share: 'no-treasure' | 'none' | 'some' | 'all';
}

/** Only the kinds of gem that there are some of. */
export type Gems = readonly { readonly gem: Gem; readonly amount: number }[];

export interface Things {
  readonly gems: Gems;
  readonly arrows: number;
  /** Stands in for the gems, when they are told by their worth. */
  readonly worth?: number;
}

/** How far off a place lies on the grid: so many rows, then so many columns. Empty means here. */
export type GridDistance = readonly {
  readonly amount: number;
  readonly unit: 'row' | 'column';
  readonly direction: Direction;
}[];

/** As much of the way to a place as can be remembered. */
export type Way =
  | { readonly kind: 'here' }
  | { readonly kind: 'next-door'; readonly first: Direction }
  | {
      /** Every step of a `short` way is told, and only the first of a `long` one. */
      readonly kind: 'straight' | 'short' | 'long';
      readonly first: Direction;
      readonly steps: readonly Direction[];
      /** Null if the place needs no landmark to tell it by. */
      readonly bearing: Bearing | null;
    };

export interface MapEntry {
  readonly what: Sighting['what'];
  readonly places: readonly GridDistance[];
  /** How many more there are. */
  readonly others: number;
}

export type DungeonPart = 'size' | 'monsters' | 'pits' | 'treasure';

export type WhichDungeon = 'this' | 'next';

/** What this game's rules explain. */
// prettier-ignore
export const LABYRINTH_TOPICS = [
  'moving', 'shooting', 'missing', 'smell', 'draft', 'notebook', 'pits',
  'warnings', 'otyughs', 'treasure', 'thieves', 'beholder',
] as const;
export type LabyrinthTopic = (typeof LABYRINTH_TOPICS)[number] | 'overview';

export interface LabyrinthMessages {
  dungeonSettings: [settings: Settings, which: WhichDungeon];
  dungeonChanged: [part: DungeonPart, settings: Settings, which: WhichDungeon];
  noRoomForChange: [change: Adjustment];
  howToChangeSettings: [];
  missedSetting: [];
  badSetting: [problem: SettingsProblem];
  keptForNextDungeon: [];
  autoPickUp: [isOn: boolean];
  pickingUpAsYouGo: [];

  inPlace: [place: PlaceFacts, manner: Arrival | 'brief', colour: boolean];
  throughTunnel: [tunnel: TunnelFacts, brief: boolean];
  warning: [warning: Warning, manner: 'brief' | 'plain' | 'explained'];
  youSee: [things: Things, brief: boolean];
  waysOn: [ways: Ways, brief: boolean, variety: number];
  onlyWayBack: [exit: Direction, brief: boolean];
  exits: [exits: readonly Direction[], brief: boolean];

  /** `way` is the direction of a single step, or else the number of moves. */
  walkedOn: [way: Direction | number, finds: Things, brief: boolean];
  passedLandmarks: [landmarks: readonly Landmark[], colour: boolean];
  nothingSafeLeft: [];
  /** `movesToSmell` is null when the player knows of no smell. */
  afterExploring: [movesToSmell: number | null, arrows: number];
  backAtSmell: [];
  pastThief: [];
  stoppedToRest: [];
  stoppedByWall: [];
  stoppedByRisk: [];
  noWayTo: [place: PlaceName, isFound: boolean];
  alreadyThere: [];

  howToPickUp: [];
  howToAutoPickUp: [];
  howToExplore: [];
  howToReturn: [landmark: Landmark];

  welcomeToLabyrinth: [];
  firstDungeonSteps: [];
  newDungeon: [variety: number];
  sameDungeon: [];
  welcomeBackToLabyrinth: [];
  backToLabyrinth: [];

  aimExits: [exits: readonly Direction[]];
  describePlayer: [health: number, arrows: number, gems: Gems, worth: number];

  askWhichWay: [];
  askShootWhichWay: [];
  askHowFar: [direction: Direction];
  askFightOrFlee: [];
  askFleeWhichWay: [];
  askSameDungeon: [];
  askNewDungeon: [];
  askAbandonDungeon: [];
  dungeonWasLost: [];
  helpedByTakeBack: [];
  askSteps: [steps: readonly Direction[]];
  askGoOn: [];

  dungeonOptions: [];
  exampleDirection: [exit: Direction];
  exampleAimDirection: [exit: Direction];
  exampleCombat: [exit: Direction];

  wall: [direction: Direction];
  missedDirection: [];
  directionsNotNumbers: [];
  whichTunnel: [exit: Direction];
  notMovedYet: [];
  badDistance: [];
  noArrows: [];
  nothingToPickUp: [];
  nothingToFight: [];
  beholderBlocks: [];
  noShotToRepeat: [];
  alreadyDead: [];
  repeatOrStrike: [];
  howToShootAgain: [];
  keepsItsSecrets: [];
  wouldSpoilReplay: [];

  pickedUp: [things: Things];
  shot: [shot: Shot, brief: boolean, variety: number];
  fell: [variety: number];
  eatenByOtyugh: [injured: boolean];
  slippedPast: [];
  carcass: [brief: boolean];
  robbed: [gems: readonly Gem[], brief: boolean];
  metBeholder: [];
  struck: [damage: number];
  killedBeholder: [];
  wounded: [damage: number];
  standing: [health: number, its: number, brief: boolean];
  healthLeft: [health: number];
  fled: [direction: Direction];
  slain: [];
  escaped: [haul: Haul];
  wayOutWas: [distance: GridDistance];
  treasureFound: [haul: Haul];
  treasureMissed: [missed: number, total: number];

  helpDungeon: [exits: readonly Direction[], example: Direction];
  helpAimDirection: [];
  helpAimDistance: [];
  helpCombat: [];
  helpGoOn: [];
  helpDungeonOver: [];

  dungeonsWon: [won: number, bestHaul: number];
  bestHaulYet: [];
  rules: [topic: LabyrinthTopic];

  mapTitle: [];
  revealedMapTitle: [];
  /** For a card, whose letters may be of any width. */
  mapInWords: [
    place: Readonly<Record<'row' | 'rows' | 'col' | 'cols', number>>,
    entries: readonly MapEntry[],
  ];

  smellFrom: [directions: readonly Direction[], isCertain: boolean];
  draftFrom: [directions: readonly Direction[], isCertain: boolean];
  smellStrongest: [way: Way];
  nearestUnexplored: [way: Way, suspected: 'otyugh' | 'pit' | null];
  nothingToExplore: [];
  beholderCaveat: [];
  progress: [visited: number, locations: number, kills: number];
  itemsLeft: [things: Things, way: Way];
  knownDanger: [kind: 'otyugh' | 'pit', isCertain: boolean, way: Way];
  noSignOf: [sought: 'otyugh' | 'pit' | 'treasure'];
  noBatsHere: [];
  wayOutIs: [way: Way | null];
  landmarksFound: [told: readonly Landmark[], others: number];

  whyAct: [reason: 'fight' | 'flee' | 'pick-up', variety: number];
  whyShoot: [reason: ShootingReason, direction: Direction, variety: number];
  whyWalk: [reason: WalkingReason, way: Way, variety: number];
  askCommand: [command: Advice['command']];
  askGoThere: [];
}
