import { NORMAL_RATE } from '../../dialog/player';
import type { SettingsMessages } from '../../dialog/settings-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';

export const settings: Catalogue<SettingsMessages> = {
  soundsOn: (): Wording => [{ sound: 'drips' }, 'Sounds are on.'],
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
  voiceSettings: (brief: boolean, rate: number, sounds: boolean): Wording =>
    `Descriptions are ${brief ? 'brief' : 'full'}, at ${rate === NORMAL_RATE ? 'normal' : `${rate} percent`} speed, with sounds ${sounds ? 'on' : 'off'}.`,
};
