import type { SettingsMessages } from '../../dialog/settings-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';

export const settings: Catalogue<SettingsMessages> = {
  soundsOn: (): Wording => [{ sound: 'drips' }, 'Sounds are on.'],
  soundsOff: (): Wording => 'Sounds are off. "Sounds on" brings them back.',
};
