import { inParts } from '../in-parts';
import type { Language } from '../language';
import { caveMessages } from './caves';
import { CHOICE_WORDINGS } from './choices';
import { common } from './common';
import { labels } from './labels';
import { names } from './names';
import { mishearings, readNumbers, repairNumbers } from './numbers';
import { pronunciations } from './pronunciations';
import { record } from './record';
import { saving } from './saving';
import { settings } from './settings';
import { wumpus } from './wumpus';

/* eslint-disable @typescript-eslint/no-require-imports -- A sentence can't wait for an import(). */

export const spanish: Language = {
  messages: inParts({ ...common, ...saving, ...settings, ...record, ...caveMessages, ...wumpus }, [
    () => (require('./wumpus-coach') as typeof import('./wumpus-coach')).wumpusCoach,
    () => (require('./rules') as typeof import('./rules')).rules,
    () => (require('./labyrinth') as typeof import('./labyrinth')).labyrinth,
    () => (require('./labyrinth-coach') as typeof import('./labyrinth-coach')).labyrinthCoach,
    () => (require('./expedition') as typeof import('./expedition')).expedition,
    () => (require('./expedition-coach') as typeof import('./expedition-coach')).expeditionCoach,
    () => (require('./expedition-story') as typeof import('./expedition-story')).expeditionStory,
  ]),
  names,
  labels,
  pronunciations,
  readNumbers,
  repairNumbers,
  choices: CHOICE_WORDINGS,
  mishearings,
};
