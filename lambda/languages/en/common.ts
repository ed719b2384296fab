import type { Wording } from '../speech';
import { vary } from './words';

const DRIP = { sound: 'drips' } as const;

/** What is said in either game. A phrase in double quotes is one that the player can say. */
export const common = {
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
  soundsOn: (): Wording => [DRIP, 'Sounds are on.'],
  soundsOff: (): Wording => 'Sounds are off. "Sounds on" brings them back.',

  takeYourTime: (): Wording => 'Take your time.',
  reopenToResume: (): Wording => 'If I go quiet, open the skill again to pick up where you were.',
  thinkingTime: (sounds: boolean): Wording =>
    sounds
      ? [DRIP, { pause: 6 }, DRIP, { pause: 7 }, DRIP, { pause: 6 }]
      : [{ pause: 10 }, { pause: 10 }, { pause: 10 }],

  askErase: (): Wording => 'Erase your saved games and your record, for good?',
  nothingErased: (): Wording => 'Nothing is erased.',
  erased: (): Wording => 'Everything is erased. The caves have forgotten you. Goodbye.',
  eraseFailed: (): Wording =>
    "I can't reach your saved data, so it may not be erased. Please try again later.",

  apology: (): Wording => 'Sorry, something went wrong on my side. Your game is as it was.',
  askTryAgain: (): Wording => 'Shall we try again?',
  lostTrack: (): Wording => "Sorry, I couldn't make sense of the game in progress.",
  notSaving: (): Wording => "I can't save just now, but you can play on.",
  cannotLoad: (): Wording => "I can't reach your saved games just now, so this one isn't saved.",
  savedByNewer: (): Wording =>
    "Your saved game is from a newer version, so I've left it alone, and this one isn't saved.",
  saveDamaged: (): Wording => "Your saved game was damaged, so I've set it aside.",
  behind: (): Wording =>
    "Your game has moved on, perhaps on another device, so I've picked up the newer one.",
  erasedElsewhere: (): Wording => 'Your saved data was erased on another device.',
};
