import type { Choice } from './choices';
import type { Tip } from './player';
import type { GameName } from './state';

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
  readBacksAreOff: [];

  recordOutOfReach: [];
  tip: [tip: Tip];
}
