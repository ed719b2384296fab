import type { Warning } from '../../games/caves';
import type { Advice } from '../../games/contest/advice';
import type { Hunter } from '../state';
import type { ContestLesson } from './state';

/** What this game's rules explain. */
export const CONTEST_TOPICS = [
  'contest',
  'moving',
  'shooting',
  'missing',
  'treasure',
  'wumpus',
  'pits',
  'bats',
  'notebook',
] as const;
export type ContestTopic = (typeof CONTEST_TOPICS)[number] | 'overview';

export interface Score {
  readonly hunter: Hunter;
  readonly gems: number;
}

export interface ContestMessages {
  /** With the first round's opening and its question, it takes 60 words at most. */
  welcome: [hunters: readonly Hunter[]];
  rematch: [];
  backToMatch: [round: number];
  /** The lead goes round, whoever moved last. */
  roundBegins: [round: number, rounds: number, leader: Hunter];
  lesson: [lesson: ContestLesson];
  peeked: [];

  /** `won` gems bring the hunter to `total`. */
  stepped: [cave: number, warnings: readonly Warning[], won: number, total: number];
  mishap: [hunter: Hunter, cave: number, hazard: Warning, variety: number];
  missed: [hunter: Hunter, cave: number, variety: number];
  /** With none to lose, `lost` is 0. */
  gemsLost: [lost: number, total: number];
  hit: [hunter: Hunter, cave: number, won: number, variety: number];
  takesLead: [hunter: Hunter];
  /** Best first. */
  scores: [scores: readonly Score[]];
  wins: [hunter: Hunter, variety: number];
  tie: [hunters: readonly Hunter[]];
  record: [hunter: Hunter, wins: number];

  quietTunnels: [caves: readonly number[]];
  /** The suspects of each explored cave that gave just these warnings. */
  clues: [warnings: readonly Warning[], suspects: readonly (readonly number[])[]];
  found: [cave: number, hazard: Warning];
  notHis: [caves: readonly number[]];

  askStep: [hunter: Hunter];
  askShot: [hunter: Hunter];
  askTarget: [hunter: Hunter];
  askMove: [hunter: Hunter, isShot: boolean, cave: number];
  askNextRound: [round: number, isLast: boolean];
  askRematch: [];
  askNewMatch: [players: number];
  exampleStep: [cave: number];
  exampleShot: [];
  helpPlaying: [];
  helpBetweenRounds: [];
  helpFinished: [];

  explored: [cave: number];
  unheardOf: [cave: number];
  alreadyStepped: [];
  mustMove: [];
  notPlaying: [hunter: Hunter];
  helpChosen: [hunter: Hunter, isOn: boolean];
  advice: [advice: Advice];
  arrowsAplenty: [];

  rules: [topic: ContestTopic];
}
