/** What is said when the saved game, or the skill itself, is in trouble. */
export interface SavingMessages {
  eraseFailed: [];

  apology: [];
  lostTrack: [];
  notSaving: [];
  cannotLoad: [];
  savedByNewer: [];
  saveDamaged: [];
  saveRepaired: [];
  leavingUnsaved: [];
  tooManyWaiting: [];
  backToSaved: [];
  otherSavedGameKept: [];
  behind: [];
  erasedElsewhere: [];
}

/** Something that storage has found, which the player is told before the reply. */
export type Notice = Exclude<keyof SavingMessages, 'apology'>;
