import type { Warning } from '../../games/caves';
import type { Clue } from '../../games/wumpus/coach/hindsight';
import type { Loss, Stray } from '../../games/wumpus/state';
import type { CaveSystem } from '../../games/wumpus/systems';
import type { Shares } from '../../games/wumpus/tally';
import type { RoundedOdds } from '../odds';
import type { Hunter } from '../state';
import type { DailyScore } from './scores';

export interface DailyResult extends Omit<DailyScore, 'day'> {
  readonly number: number;
}

export interface HomeResult extends DailyScore {
  readonly hunter: Hunter;
}

export type CaveDanger = 'pit' | 'wumpus' | 'bats';

/** The caves that he may be in or, if they are too many to hold in the head, how many. */
export type Suspects = readonly number[] | number;

/** What this game's rules explain. */
// prettier-ignore
export const WUMPUS_TOPICS = [
  'moving', 'shooting', 'pits', 'warnings', 'smell', 'draft', 'missing',
  'daily', 'notebook', 'record', 'wumpus', 'bats',
] as const;
export type WumpusTopic = (typeof WUMPUS_TOPICS)[number] | 'overview';

export interface WumpusMessages {
  welcome: [arrows: number];
  moreToPlay: [];
  goal: [arrows: number];
  firstSteps: [];
  welcomeBack: [arrows: number];
  backToHunt: [];
  newHunt: [variety: number];
  newHuntIn: [system: CaveSystem];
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
  /** Before that question. The streak may be 0. */
  dailyAtStake: [streak: number];
  huntWasLost: [];

  strayed: [stray: Stray];
  missed: [variety: number];
  mayHaveMoved: [];
  hit: [cave: number, variety: number];
  won: [];
  kill: [clean: boolean, explain: boolean];
  shotSelf: [variety: number];
  pounced: [variety: number];
  outOfArrows: [variety: number];
  bumpedAndSpared: [cave: number];
  carried: [roost: number];
  carriedOn: [roosts: readonly number[]];
  wumpusWas: [cave: number];
  wumpusMoved: [began: number, between: readonly number[], ended: number];
  hazardsWere: [pits: readonly number[], bats: readonly number[]];

  helpExploring: [exits: readonly number[], example: number];
  helpLost: [];
  helpFinished: [];

  rules: [topic: WumpusTopic];

  noRecord: [];
  wins: [unaided: number, hinted: number];
  /** Only the causes that the player has lost to. */
  losses: [losses: readonly { readonly cause: Loss; readonly times: number }[]];
  cleanKills: [kills: number];
  streaks: [current: number, best: number];
  quickestWin: [turns: number];
  streakSoFar: [days: number];
  streakEnded: [days: number];
  dailyStreak: [days: number];
  quickestYet: [turns: number];
  winsInARow: [wins: number];
}

/** How today's cave went, for the player and for others. */
export interface StandingsMessages {
  crowd: [shares: Shares];
  /** `overPar` is null unless the player won. */
  noCrowd: [why: 'none' | 'few' | 'unread', overPar: number | null];
  atHome: [results: readonly HomeResult[]];
  noResult: [];
  /** Comes before yesterday's line. */
  yesterday: [];
  noStreak: [];
  stillToPlay: [];
}

/** The notebook, hints and hindsight, which a launch doesn't need to load. */
export interface WumpusCoachMessages {
  exitsAllSafe: [];
  exitsSafe: [safe: readonly number[]];
  exitsNoneSafe: [];
  wumpusMayBe: [suspects: Suspects];
  safeUnexplored: [safe: readonly number[]];
  pitNotes: [known: readonly number[], likeliest: readonly number[]];
  batNotes: [known: readonly number[], likeliest: readonly number[]];
  beenIn: [caves: readonly number[]];
  notBeenIn: [caves: readonly number[]];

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
  caveIsSafe: [cave: number, visited: boolean];
  /** It holds all of these dangers or, if that isn't certain, one of them. */
  caveIsDangerous: [cave: number, dangers: readonly CaveDanger[], holdsAll: boolean];
  caveIsAGamble: [
    cave: number,
    chances: readonly { readonly danger: CaveDanger; readonly odds: RoundedOdds }[],
  ];
  leadsTo: [exits: readonly number[]];

  hintedWinsApart: [];
  helpedByTakeBack: [];
  /** The shot that a hint would have offered. */
  shotWas: [path: readonly number[]];
  askBlindShot: [first: number, further: number];

  pathWasToBlame: [];
  cluePointedThere: [clue: Clue, cave: number];
  couldHaveMadeSure: [clue: Clue | null, suspects: Suspects];
  couldHaveExplored: [clue: Clue | null, cave: number];
  gambleWasForced: [clue: Clue | null];

  noWarnings: [witness: number, cave: number];
  warningAbsent: [warning: Warning, witness: number, cave: number];
  ruledOut: [cave: number];
  sniffAgain: [cave: number];
  getInRange: [suspects: Suspects, cave: number];
  betterShot: [cave: number];
  leastRisk: [cave: number, death: RoundedOdds | null, bats: RoundedOdds | 'certain' | null];
  byWayOf: [route: readonly number[]];
  lastArrow: [];
  smellsMeet: [witnesses: readonly number[], cave: number];
  onlyPlace: [cave: number];
  coversAll: [suspects: Suspects];
  bestChance: [];
  shotOdds: [hit: RoundedOdds, eaten: RoundedOdds | null];
}
