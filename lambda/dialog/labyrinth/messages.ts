import type { Advice } from '../../games/labyrinth/coach/coach';
import type { Source, ItemsLeft, Unexplored } from '../../games/labyrinth/coach/notebook';
import type { Direction } from '../../games/labyrinth/grid';
import type { Items } from '../../games/labyrinth/items';
import type { SettingsProblem } from '../../games/labyrinth/settings';
import type { Gem, Known, Settings, ShotResult, Warning } from '../../games/labyrinth/state';

export interface LabyrinthMessages {
  welcomeToLabyrinth: [];
  firstDungeonSteps: [];
  newDungeon: [variety: number];
  sameDungeon: [];
  welcomeBackToLabyrinth: [];
  backToLabyrinth: [];

  dungeonSettings: [settings: Settings];
  forNextDungeon: [];
  howToChangeSettings: [];
  missedSetting: [];
  badSetting: [problem: SettingsProblem];
  keptForNextDungeon: [];

  inPlace: [kind: 'cave' | 'tunnel', brief: boolean];
  followed: [moves: number];
  dungeonWarning: [warning: Warning, explain: boolean];
  youSee: [items: Items];
  howToPickUp: [];
  howToFollow: [];
  ways: [unexplored: readonly Direction[], explored: readonly Direction[], back: Direction | null];
  dungeonExits: [exits: readonly Direction[]];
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
  keepsItsSecrets: [];

  pickedUp: [items: Items];
  dungeonShot: [result: ShotResult, variety: number];
  fellInDungeon: [variety: number];
  eatenByOtyugh: [injured: boolean];
  slippedPast: [];
  carcass: [];
  robbed: [gem: Gem | null];
  metBeholder: [];
  struck: [damage: number];
  killedBeholder: [];
  wounded: [damage: number];
  standing: [health: number, its: number];
  healthLeft: [health: number];
  fled: [direction: Direction];
  slain: [];
  escaped: [score: number];

  helpDungeon: [exits: readonly Direction[], example: Direction];
  helpAimDirection: [];
  helpAimDistance: [];
  helpCombat: [];
  helpDungeonOver: [];
}

export interface LabyrinthCoachMessages {
  smellFrom: [sources: readonly Source[]];
  draftFrom: [sources: readonly Source[]];
  nearestUnexplored: [exit: Unexplored | null];
  beholderCaveat: [];
  progress: [visited: number, locations: number, kills: number];
  stash: [stash: ItemsLeft];
  knownDanger: [danger: 'otyugh' | 'pit', route: readonly Direction[]];
  mapTitle: [];
  map: [known: Known];

  whyInDungeon: [advice: Advice];
  askAdvice: [advice: Advice];
}
