import type { CommonMessages } from '../../dialog/common-messages';
import type { SomeOf } from '../catalogue';
import type { Wording } from '../speech';

export const settings = {
  soundsOn: (): Wording => 'Sounds are on.',
  soundsOff: (): Wording => 'Sounds are off. "Sounds on" brings them back.',
  briefOn: (): Wording => 'Just the facts, then. "Tell me more" undoes that.',
  briefOff: (wasBrief: boolean): Wording =>
    wasBrief
      ? 'Full descriptions, then.'
      : 'You\'re getting full descriptions. For your notes, ask "what do I know".',
  rateChanged: (faster: boolean): Wording => (faster ? 'Faster, like this.' : 'Slower, like this.'),
  rateAtLimit: (faster: boolean): Wording =>
    `That's as ${faster ? 'fast' : 'slow'} as I go. "Normal speed" puts it back.`,
  normalRate: (): Wording => 'This is normal speed.',
  voiceSettings: (brief: boolean, rate: number | null, sounds: boolean): Wording =>
    `Descriptions are ${brief ? 'brief' : 'full'}, at ${rate === null ? 'normal' : `${rate} percent`} speed, with sounds ${sounds ? 'on' : 'off'}.`,
  readBacksAreOff: (): Wording => 'Read-backs are off.',
} satisfies SomeOf<CommonMessages>;
