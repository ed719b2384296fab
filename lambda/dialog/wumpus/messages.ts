import type { ShotReason, WalkReason } from '../../games/wumpus/coach/advice';
import type { Assessment, HazardNotes, Suspect } from '../../games/wumpus/coach/notebook';
import type { Stray } from '../../games/wumpus/state';
import type { CaveSystem } from '../../games/wumpus/systems';

export interface WumpusMessages {
  welcome: [arrows: number];
  goal: [arrows: number];
  firstSteps: [];
  welcomeBack: [arrows: number];
  backToHunt: [];
  newHunt: [system: CaveSystem, variety: number];
  sameCaves: [];
  todaysCave: [];
  todaysCaveAgain: [];
  systemTrait: [system: CaveSystem];
  systems: [];
  unknownSystem: [];

  askSameCaves: [];
  askNewHunt: [];
  askAbandonHunt: [];

  strayed: [stray: Stray];
  missed: [variety: number];
  mayHaveMoved: [];
  hit: [cave: number, variety: number];
  shotSelf: [variety: number];
  pounced: [variety: number];
  outOfArrows: [variety: number];
  bumpedAndEaten: [cave: number, variety: number];
  bumpedAndSpared: [cave: number];
  fell: [cave: number, variety: number];
  carried: [roost: number, laterRoosts: readonly number[]];
  wumpusWas: [cave: number];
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

  askAboutCave: [];
  verdict: [assessment: Assessment];
  leadsTo: [exits: readonly number[]];

  whyWalk: [reason: WalkReason];
  byWayOf: [route: readonly number[]];
  lastArrow: [];
  whyShoot: [reason: ShotReason];
}
