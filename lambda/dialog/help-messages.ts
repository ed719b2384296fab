import type { Choice } from './choices';
import type { ContestTopic } from './contest/messages';
import type { ExpeditionTopic } from './expedition/messages';
import type { LabyrinthTopic } from './labyrinth/messages';
import type { Playable } from './state';
import type { WumpusTopic } from './wumpus/messages';

/** The topics that no game explains. */
export type OtherTopic = Exclude<
  Choice<'TOPIC'>,
  WumpusTopic | LabyrinthTopic | ExpeditionTopic | ContestTopic
>;

/** Taking a turn back, the menu, the recaps, and answers that belong to no game. */
export interface HelpMessages {
  takenBack: [];
  /** The take-back itself has been taken back. */
  putBack: [];
  nothingToTakeBack: [];
  askLoseAgain: [];
  askTakeBackDeath: [];
  howToTakeBack: [];
  readBacksChosen: [on: boolean];

  /** Comes before a hint about the position before a death. */
  adviceWas: [];
  cannotTell: [isPlaying: boolean];
  rules: [topic: OtherTopic];
  askPlay: [topic: Playable];
  menu: [underWay: readonly Playable[]];
  askWhichGame: [];
  exampleGame: [];

  huntSoFar: [explored: number, arrows: number];
  dailySoFar: [turns: number, par: number];
  descentSoFar: [depth: number, torches: number];
  dungeonGoal: [];
  contestGoal: [round: number, rounds: number];
}
