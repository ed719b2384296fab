import type { Pronunciations } from '../speech';

/** WUM-pus and AH-tee-ug, in symbols that every English locale has. */
export const pronunciations: Pronunciations = {
  Wumpus: 'ˈwʌmpəs',
  Wumpuses: 'ˈwʌmpəsɪz',
  "Wumpus's": 'ˈwʌmpəsɪz',
  Otyugh: 'ˈɑtiʌg',
  Otyughs: 'ˈɑtiʌgz',
  "Otyugh's": 'ˈɑtiʌgz',
};
