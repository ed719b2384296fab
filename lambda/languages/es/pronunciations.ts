import type { Pronunciations } from '../speech';

/** WUM-pus and o-TIUG, in sounds that Spanish has everywhere. "La una" would be one o'clock. */
export const pronunciations: Pronunciations = {
  Wumpus: 'ˈwumpus',
  'la 1': 'la ˈuno',
  'La 1': 'la ˈuno',
  Otyugh: 'oˈtjug',
  Otyughs: 'oˈtjugs',
};
