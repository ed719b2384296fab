import type { Language } from '../language';
import { common } from './common';
import { names } from './names';
import { mishearings, readNumbers, repairNumbers } from './numbers';
import { pronunciations } from './pronunciations';

/* eslint-disable @typescript-eslint/no-require-imports -- A sentence can't wait for an import(). */

export const german: Language = {
  messages: {
    common: () => common,
    saving: () => (require('./saving') as typeof import('./saving')).saving,
    help: () => (require('./help') as typeof import('./help')).help,
    caves: () => (require('./caves') as typeof import('./caves')).caveMessages,
    wumpus: () => (require('./wumpus') as typeof import('./wumpus')).wumpus,
    wumpusCoach: () => (require('./wumpus/coach') as typeof import('./wumpus/coach')).wumpusCoach,
    standings: () =>
      (require('./wumpus/standings') as typeof import('./wumpus/standings')).standings,
    labyrinth: () => (require('./labyrinth') as typeof import('./labyrinth')).labyrinth,
    expedition: () => (require('./expedition') as typeof import('./expedition')).expedition,
    household: () => (require('./household') as typeof import('./household')).household,
    contest: () => (require('./contest') as typeof import('./contest')).contest,
  },
  get labels() {
    return (require('./labels') as typeof import('./labels')).labels;
  },
  names,
  pronunciations,
  oldOnesVoice: { name: 'Hans', locale: 'de-DE' },
  readNumbers,
  repairNumbers,
  get choices() {
    return (require('./choices') as typeof import('./choices')).CHOICE_WORDINGS;
  },
  mishearings,
};
