import type { SavingMessages } from '../../dialog/saving-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';

export const saving: Catalogue<SavingMessages> = {
  eraseFailed: (): Wording =>
    "I can't reach your saved data, so it may not be erased. Please try again later.",

  apology: (): Wording => 'Sorry, something went wrong on my side. Your game is as it was.',
  lostTrack: (): Wording => "Sorry, I couldn't make sense of the game in progress.",
  notSaving: (): Wording => "I can't save just now, but you can play on.",
  cannotLoad: (): Wording => "I can't reach your saved games just now, so this one isn't saved.",
  savedByNewer: (): Wording =>
    "Your saved game is from a newer version, so I've left it alone, and this one isn't saved.",
  saveDamaged: (): Wording => "Your saved game was damaged, so I've set it aside.",
  saveRepaired: (): Wording => "Your saved game was damaged, so I've kept what I could.",
  leavingUnsaved: (): Wording => "I can't save just now, so your latest play may be lost.",
  tooManyWaiting: (): Wording => "I still can't save, and I can't hold any more results for later.",
  backToSaved: (): Wording => "I can reach your saved game again, so I've gone back to it.",
  otherSavedGameKept: (): Wording =>
    'I can reach your saved games again. They replace the other games that you began meanwhile.',
  behind: (): Wording =>
    "Your game has moved on, perhaps on another device, so I've picked up the newer one.",
  erasedElsewhere: (): Wording => 'Your saved data was erased, perhaps on another device.',
};
