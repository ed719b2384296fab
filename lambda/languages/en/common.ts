import type { CommonMessages } from '../../dialog/common-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { count, vary } from './words';

const DRIP = { sound: 'drips' } as const;

/** A phrase in double quotes is one that the player can say. */
export const common: Catalogue<CommonMessages> = {
  goodbye: (variety: number): Wording =>
    vary(variety, 'Goodbye, hunter.', 'Until next time.', 'Goodbye. Mind the pits.'),
  goodbyeSaved: (): Wording => 'Your game is saved. Until next time.',
  carryOn: (): Wording => 'Carrying on.',
  notUnderstood: (variety: number): Wording =>
    vary(variety, "Sorry, I didn't catch that.", 'Sorry, the echo swallowed that.'),
  nothingToAnswer: (): Wording => "That wasn't a yes or no question.",
  noLongerPossible: (): Wording => "That can't be done from here.",
  sayYesOrNo: (): Wording => 'Say "yes" or "no".',
  offerHelp: (): Wording => 'If you\'re stuck, say "help".',
  hearFirst: (): Wording => 'First, get your bearings.',
  gameIsOver: (): Wording => 'That game is over.',
  takeYourTime: (): Wording => 'Take your time.',
  reopenToResume: (): Wording => 'If I go quiet, open the skill again to pick up where you were.',
  thinkingTime: (sounds: boolean): Wording =>
    sounds
      ? [DRIP, { pause: 6 }, DRIP, { pause: 7 }, DRIP, { pause: 6 }]
      : [{ pause: 10 }, { pause: 10 }, { pause: 10 }],

  askErase: (): Wording => 'Erase your saved games and your record, for good?',
  nothingErased: (): Wording => 'Nothing is erased.',
  askTryAgain: (): Wording => 'Shall we try again?',
  erased: (): Wording => 'Everything is erased. The caves have forgotten you. Goodbye.',
  welcomeAgain: (): Wording => 'Welcome back.',
  arrowsLeft: (arrows: number): Wording => `You have ${count(arrows, 'arrow')} left.`,

  exampleCount: (): Wording => 'Say a number, like "2", or say "cancel".',
  missedNumber: (): Wording => "Sorry, I didn't catch the number.",
  stillAiming: (): Wording => 'Your bow is raised.',
  sayYesToFire: (): Wording => 'To fire, say "yes".',
  bowLowered: (): Wording => 'You lower the bow.',

  arrowFlies: (): Wording => [{ sound: 'arrow' }],
  lost: (): Wording => [{ sound: 'defeat' }, 'Game over.'],
  moreOnRequest: (): Wording => 'Say "more" for the rest.',
};
