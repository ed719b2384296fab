import type { SavingMessages } from '../../dialog/saving-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';

export const saving: Catalogue<SavingMessages> = {
  eraseFailed: (): Wording =>
    'Ich komme gerade nicht an deine Daten, sie sind also vielleicht nicht gelöscht. Bitte versuch es später noch einmal.',

  apology: (): Wording =>
    'Entschuldige, bei mir ist etwas schiefgegangen. Dein Spiel ist unverändert.',
  lostTrack: (): Wording => 'Entschuldige, ich konnte das laufende Spiel nicht mehr lesen.',
  notSaving: (): Wording => 'Ich kann gerade nicht speichern, aber du kannst weiterspielen.',
  cannotLoad: (): Wording =>
    'Ich komme gerade nicht an deine Spielstände, darum wird dieses Spiel nicht gespeichert.',
  savedByNewer: (): Wording =>
    'Dein Spielstand stammt aus einer neueren Version. Ich lasse ihn, wie er ist, und speichere dieses Spiel nicht.',
  saveDamaged: (): Wording => 'Dein Spielstand war beschädigt, darum habe ich ihn beiseitegelegt.',
  saveRepaired: (): Wording =>
    'Dein Spielstand war beschädigt. Ich habe gerettet, was zu retten war.',
  leavingUnsaved: (): Wording =>
    'Ich kann gerade nicht speichern, deine letzten Züge gehen also vielleicht verloren.',
  tooManyWaiting: (): Wording =>
    'Ich kann immer noch nicht speichern und mir keine weiteren Ergebnisse für später merken.',
  backToSaved: (): Wording =>
    'Ich komme wieder an dein gespeichertes Spiel und bin dorthin zurückgekehrt.',
  otherSavedGameKept: (): Wording =>
    'Ich komme wieder an deine Spielstände. Sie ersetzen die anderen Spiele, die du inzwischen begonnen hast.',
  behind: (): Wording =>
    'Dein Spiel ist schon weiter, vielleicht auf einem anderen Gerät. Ich nehme den neueren Stand.',
  erasedElsewhere: (): Wording =>
    'Deine Daten wurden gelöscht, vielleicht auf einem anderen Gerät.',
};
