import type { Pronunciations } from '../speech';

/** A French voice would say the first two as English, or spell them out. */
export const pronunciations: Pronunciations = {
  Wumpus: 'wumpus',
  Otyugh: 'otjug',
  Otyughs: 'otjug',
  Tyrannœil: 'tiʁanœj',
  Tyrannœils: 'tiʁanœj',
};
