import type { CommonMessages } from '../../dialog/common-messages';
import type { SomeOf } from '../catalogue';
import type { Wording } from '../speech';

export const settings = {
  soundsOn: (): Wording => 'Sonidos activados.',
  soundsOff: (): Wording => 'Sonidos desactivados. Para recuperarlos, di «activa los sonidos».',
  briefOn: (): Wording => 'Voy al grano. Para volver a lo de antes, di «cuéntame más».',
  briefOff: (wasBrief): Wording =>
    wasBrief
      ? 'Con todo detalle, entonces.'
      : 'Ya te doy las descripciones completas. Para oír tus notas, pregunta «¿qué sabemos?».',
  rateChanged: (faster): Wording => (faster ? 'Más rápido, así.' : 'Más despacio, así.'),
  rateAtLimit: (faster): Wording =>
    `Más ${faster ? 'rápido' : 'despacio'} no sé hablar. Para volver a lo de siempre, di «velocidad normal».`,
  normalRate: (): Wording => 'Esta es la velocidad normal.',
  voiceSettings: (brief, rate, sounds): Wording =>
    `Tienes descripciones ${brief ? 'breves' : 'completas'}, velocidad ${rate === null ? 'normal' : `al ${rate} por ciento`} y sonidos ${sounds ? 'activados' : 'desactivados'}.`,
  readBacksAreOff: (): Wording => 'Las confirmaciones están desactivadas.',
} satisfies SomeOf<CommonMessages>;
