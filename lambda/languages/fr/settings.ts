import type { CommonMessages } from '../../dialog/common-messages';
import type { SomeOf } from '../catalogue';
import type { Wording } from '../speech';

export const settings = {
  soundsOn: (): Wording => 'Les sons sont activés.',
  soundsOff: (): Wording => 'Les sons sont coupés. Pour les remettre, dites « active les sons ».',
  briefOn: (): Wording => "L'essentiel, donc. Pour tout entendre, dites « davantage de détails ».",
  briefOff: (wasBrief): Wording =>
    wasBrief
      ? 'Va pour les descriptions complètes.'
      : 'Vous avez déjà les descriptions complètes. Pour faire le point, dites « mes notes ».',
  rateChanged: (faster): Wording =>
    faster ? 'Plus vite, comme ceci.' : 'Plus lentement, comme ceci.',
  rateAtLimit: (faster): Wording =>
    `Je ne peux pas parler plus ${faster ? 'vite' : 'lentement'}. Au besoin, dites « vitesse normale ».`,
  normalRate: (): Wording => 'Voici la vitesse normale.',
  voiceSettings: (brief, rate, sounds): Wording =>
    `Les descriptions sont ${brief ? 'brèves' : 'complètes'}, la vitesse est ${rate === null ? 'normale' : `à ${rate} pour cent`}, et les sons sont ${sounds ? 'activés' : 'coupés'}.`,
  readBacksAreOff: (): Wording => 'Les confirmations sont coupées.',
} satisfies SomeOf<CommonMessages>;
