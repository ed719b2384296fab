import type { Choice } from './choices';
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
  thinkingTime: [sounds: boolean];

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

  arrowFlies: [];
  lost: [];
  moreOnRequest: [];
}
