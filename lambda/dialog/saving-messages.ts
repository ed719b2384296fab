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
  playingApart: [];
  backToSaved: [];
  behind: [];
  erasedElsewhere: [];
}
