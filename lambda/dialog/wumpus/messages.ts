import type { Warning } from '../../games/caves';
import type { ShotReason, WalkReason } from '../../games/wumpus/coach/advice';
import type { Clue, Hindsight } from '../../games/wumpus/coach/hindsight';
import type { Assessment, HazardNotes, Suspect } from '../../games/wumpus/coach/notebook';
import type { Outcome, Stray } from '../../games/wumpus/state';
import type { CaveSystem } from '../../games/wumpus/systems';

export interface DailyResult {
  readonly number: number;
  readonly outcome: Outcome;
  readonly clean: boolean;
  readonly hinted: boolean;
  readonly turns: number;
  readonly par: number | null;
}

export interface WumpusMessages {
  welcome: [arrows: number];
  goal: [arrows: number];
  firstSteps: [];
  welcomeBack: [arrows: number];
  backToHunt: [];
  newHunt: [system: CaveSystem, variety: number];
  sameCaves: [];
  todaysCave: [par: number | null];
  todaysCaveAgain: [];
  earlierDaily: [counts: boolean];
  dailyResult: [result: DailyResult];
  dailyCardTitle: [];
  dailyTooLate: [];
  systemTrait: [system: CaveSystem];
  systems: [];
  unknownSystem: [];

  huntSettings: [system: CaveSystem, classic: boolean];
  huntRulesChosen: [classic: boolean];
  cavesShifted: [system: CaveSystem, harder: boolean];
  fromNextHunt: [];
  hardestHunt: [];
  easiestHunt: [];

  bareCave: [cave: number];
  bareClues: [warnings: readonly Warning[], exits: readonly number[]];
  askNextInHunt: [];
  askSameCaves: [];
  askNewHunt: [];
  askAbandonHunt: [];

  strayed: [stray: Stray];
  missed: [variety: number];
  mayHaveMoved: [];
  hit: [cave: number, variety: number];
  kill: [clean: boolean, explain: boolean];
  shotSelf: [variety: number];
  pounced: [variety: number];
  outOfArrows: [variety: number];
  bumpedAndEaten: [cave: number, variety: number];
  bumpedAndSpared: [cave: number];
  fell: [cave: number, variety: number];
  carried: [roost: number, laterRoosts: readonly number[]];
  wumpusWas: [began: number, ended: number];
  hazardsWere: [pits: readonly number[], bats: readonly number[]];
  noSpoilers: [];

  helpExploring: [exits: readonly number[], example: number];
  helpLost: [];
  helpFinished: [];
}

export interface WumpusCoachMessages {
  exitsAllSafe: [];
  exitsSafe: [safe: readonly number[]];
  exitsNoneSafe: [];
  wumpusMayBe: [suspects: readonly Suspect[]];
  safeUnexplored: [safe: readonly number[]];
  pitNotes: [notes: HazardNotes];
  batNotes: [notes: HazardNotes];
  explored: [visited: readonly number[], unexplored: readonly number[]];

  noWayOut: [];
  notInTheHunt: [];

  cluesSoFar: [clues: readonly Clue[]];
  recalled: [cave: number, warnings: readonly Warning[]];
  recalledRoost: [cave: number];
  neverStoodIn: [cave: number];
  sinceWoken: [];
  noSuchPlace: [];
  noSuchClueYet: [];
  noSafeWayTo: [caves: readonly number[]];

  askAboutCave: [];
  verdict: [assessment: Assessment];
  leadsTo: [exits: readonly number[]];

  hintedWinsApart: [];
  askBlindShot: [first: number, further: number];
  hindsight: [hindsight: Hindsight];
  whyWalk: [reason: WalkReason];
  byWayOf: [route: readonly number[]];
  lastArrow: [];
  whyShoot: [reason: ShotReason];
}
