/** What is said in every game. */
export interface CommonMessages {
  goodbye: [variety: number];
  goodbyeSaved: [];
  carryOn: [];
  notUnderstood: [variety: number];
  nothingToAnswer: [];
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
