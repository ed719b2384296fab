import type { Choice } from './choices';
import type { ExpeditionTopic } from './expedition/messages';
import type { LabyrinthTopic } from './labyrinth/messages';
import type { Tip } from './player';
import type { GameName } from './state';
import type { WumpusTopic } from './wumpus/messages';

/** The topics that no game explains. */
export type OtherTopic = Exclude<Choice<'TOPIC'>, WumpusTopic | LabyrinthTopic | ExpeditionTopic>;

/** What is said in every game. */
export interface CommonMessages {
  goodbye: [variety: number];
  goodbyeSaved: [];
  carryOn: [];
  notUnderstood: [variety: number];
  nothingToAnswer: [];
  allRight: [];
  howToLeave: [];
  remark: [variety: number];
  remarkAtTheEnd: [variety: number];
  remarkOnCave: [cave: number];
  banter: [banter: Choice<'BANTER'>];
  onlyIn: [game: GameName];
  noLongerPossible: [];
  sayYesOrNo: [];
  offerHelp: [];
  hearFirst: [];
  gameIsOver: [];
  takeYourTime: [];
  reopenToResume: [];
  /** About thirty seconds of silence, for a player with sounds off. */
  thinkingTime: [];

  askErase: [];
  nothingErased: [];
  askTryAgain: [];
  erased: [];
  welcomeAgain: [];
  arrowsLeft: [arrows: number];

  exampleCount: [];
  missedNumber: [];
  stillAiming: [];
  sayYesToFire: [];
  bowLowered: [];

  lost: [];
  moreOnRequest: [];

  soundsOn: [];
  soundsOff: [];
  briefOn: [];
  briefOff: [wasBrief: boolean];
  rateChanged: [faster: boolean];
  rateAtLimit: [faster: boolean];
  normalRate: [];
  voiceSettings: [
    brief: boolean,
    /** Null at normal speed. */ rate: number | null,
    sounds: boolean,
  ];

  recordOutOfReach: [];
  tip: [tip: Tip];
  rules: [topic: OtherTopic];
}
