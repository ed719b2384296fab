import type { SavingMessages } from '../../dialog/saving-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';

export const saving: Catalogue<SavingMessages> = {
  eraseFailed: (): Wording =>
    'No puedo acceder a tus datos, así que quizá no se hayan borrado. Inténtalo más tarde, por favor.',

  apology: (): Wording => 'Perdona, algo falló por mi parte. Tu partida sigue como estaba.',
  lostTrack: (): Wording => 'Perdona, perdí el hilo de la partida en curso.',
  notSaving: (): Wording => 'Ahora mismo no puedo guardar, pero puedes seguir jugando.',
  cannotLoad: (): Wording =>
    'Ahora mismo no puedo acceder a tus partidas, así que esta no se guarda.',
  savedByNewer: (): Wording =>
    'Tu partida guardada es de una versión más nueva, así que no la toco, y esta no se guarda.',
  saveDamaged: (): Wording => 'Tu partida guardada estaba dañada, así que la dejé aparte.',
  saveRepaired: (): Wording => 'Tu partida guardada estaba dañada, y rescaté lo que pude.',
  leavingUnsaved: (): Wording =>
    'Ahora mismo no puedo guardar, así que podrías perder tus últimas jugadas.',
  tooManyWaiting: (): Wording =>
    'Sigo sin poder guardar, y ya no me caben más resultados pendientes.',
  backToSaved: (): Wording => 'Ya tengo acceso a tu partida guardada, así que vuelvo a ella.',
  otherSavedGameKept: (): Wording =>
    'Ya tengo acceso a tus partidas guardadas. Sustituyen a las otras que empezaste mientras tanto.',
  behind: (): Wording =>
    'Tu partida avanzó, quizá en otro dispositivo, así que sigo con la más reciente.',
  erasedElsewhere: (): Wording => 'Tus datos se borraron, quizá desde otro dispositivo.',
};
