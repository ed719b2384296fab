import type { CommonMessages } from '../../dialog/common-messages';
import type { SomeOf } from '../catalogue';
import type { Wording } from '../speech';

export const settings = {
  soundsOn: (): Wording => 'Die Geräusche sind an.',
  soundsOff: (): Wording => 'Die Geräusche sind aus. Mit „Geräusche an“ kommen sie wieder.',
  briefOn: (): Wording =>
    'Also nur das Nötigste. Mit „erzähl mir mehr“ wird es wieder ausführlich.',
  briefOff: (wasBrief): Wording =>
    wasBrief
      ? 'Dann wieder ausführlich.'
      : 'Ausführlicher geht es nicht. Für deine Notizen frag: „was weiß ich“.',
  rateChanged: (faster): Wording =>
    faster ? 'Gut, ich spreche schneller.' : 'Gut, ich spreche langsamer.',
  rateAtLimit: (faster): Wording =>
    `${faster ? 'Schneller' : 'Langsamer'} kann ich nicht. Mit „normales Tempo“ stellst du es zurück.`,
  normalRate: (): Wording => 'Das ist das normale Tempo.',
  voiceSettings: (brief, rate, sounds): Wording =>
    `Ich erzähle ${brief ? 'knapp' : 'ausführlich'}, ${rate === null ? 'in normalem Tempo' : `mit ${rate} Prozent Tempo`} und ${sounds ? 'mit Geräuschen' : 'ohne Geräusche'}.`,
  readBacksAreOff: (): Wording => 'Die Rückfragen sind aus.',
} satisfies SomeOf<CommonMessages>;
