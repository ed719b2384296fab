import type { Adjustment } from '../../games/labyrinth/adjust-settings';
import type { Advice } from '../../games/labyrinth/coach/coach';
import type { Danger, ItemsLeft, Source, Unexplored } from '../../games/labyrinth/coach/notebook';
import type { Directions, PlaceName } from '../../games/labyrinth/coach/places';
import type { Sighting } from '../../games/labyrinth/coach/sightings';
import type { Direction, Offset } from '../../games/labyrinth/grid';
import type { Items } from '../../games/labyrinth/items';
import type { Revealed } from '../../games/labyrinth/reveal';
import type { SettingsProblem } from '../../games/labyrinth/settings';
import type { Gem, Known, Settings, Shot, Warning } from '../../games/labyrinth/state';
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
}

export type WhichDungeon = 'this' | 'next';

export interface LabyrinthSettingsMessages {
  dungeonSettings: [settings: Settings, which: WhichDungeon];
  dungeonChanged: [change: Adjustment, settings: Settings, which: WhichDungeon];
  noRoomForChange: [change: Adjustment];
  howToChangeSettings: [];
  missedSetting: [];
  badSetting: [problem: SettingsProblem];
  keptForNextDungeon: [];
  autoPickUp: [isOn: boolean];
  pickingUpAsYouGo: [];
}

export interface LabyrinthPlaceMessages {
  inPlace: [place: PlaceFacts, manner: Arrival | 'brief', colour: boolean];
  throughTunnel: [tunnel: TunnelFacts, brief: boolean];
  dungeonWarning: [warning: Warning, explain: boolean, brief: boolean];
  youSee: [items: Items, brief: boolean];
  waysOn: [ways: Ways, brief: boolean, variety: number];
  onlyWayBack: [exit: Direction, brief: boolean];
  dungeonExits: [exits: readonly Direction[], brief: boolean];

  walkedOn: [route: readonly Direction[], finds: Items, brief: boolean];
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
}

export interface LabyrinthMessages extends LabyrinthSettingsMessages, LabyrinthPlaceMessages {
  welcomeToLabyrinth: [];
  firstDungeonSteps: [];
  newDungeon: [variety: number];
  sameDungeon: [];
  welcomeBackToLabyrinth: [];
  backToLabyrinth: [];

  aimExits: [exits: readonly Direction[]];
  describePlayer: [known: Known];

  askWhichWay: [];
  askShootWhichWay: [];
  askHowFar: [direction: Direction];
  askFightOrFlee: [];
  askFleeWhichWay: [];
  askSameDungeon: [];
  askNewDungeon: [];
  askAbandonDungeon: [];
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

  pickedUp: [items: Items];
  dungeonShot: [shot: Shot, brief: boolean, variety: number];
  fellInDungeon: [variety: number];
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
  wayOutWas: [offset: Offset];
  treasureFound: [haul: Haul];
  treasureMissed: [haul: Haul];

  helpDungeon: [exits: readonly Direction[], example: Direction];
  helpAimDirection: [];
  helpAimDistance: [];
  helpCombat: [];
  helpGoOn: [];
  helpDungeonOver: [];
}

export interface LabyrinthMapMessages {
  mapTitle: [];
  revealedMapTitle: [];
  /** For a card, whose letters may be of any width. */
  mapInWords: [known: Known, sightings: readonly Sighting[]];
  /** For a terminal, whose columns line up. */
  drawnMap: [known: Known, revealed: Revealed | null];
}

export interface LabyrinthCoachMessages extends LabyrinthMapMessages {
  smellFrom: [sources: readonly Source[]];
  draftFrom: [sources: readonly Source[]];
  smellStrongest: [place: Directions];
  nearestUnexplored: [exit: Unexplored | null];
  beholderCaveat: [];
  progress: [visited: number, locations: number, kills: number];
  itemsLeft: [items: ItemsLeft];
  knownDanger: [kind: 'otyugh' | 'pit', danger: Danger];
  noSignOf: [sought: 'otyugh' | 'pit' | 'treasure'];
  noBatsHere: [];
  wayOutIs: [place: Directions | null];
  landmarksFound: [landmarks: readonly Landmark[]];

  whyInDungeon: [advice: Advice, variety: number];
  askCommand: [command: Advice['command']];
  askGoThere: [];
}
