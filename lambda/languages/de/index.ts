import { inParts } from '../in-parts';
import type { Language } from '../language';
import { caveMessages } from './caves';
import { CHOICE_WORDINGS } from './choices';
import { common } from './common';
import { labels } from './labels';
import { names } from './names';
import { withNumbersInWords as spoken } from './number-words';
import { mishearings, readNumbers, repairNumbers } from './numbers';
import { pronunciations } from './pronunciations';
import { record } from './record';
import { saving } from './saving';
import { settings } from './settings';
import { wumpus } from './wumpus';

/* eslint-disable @typescript-eslint/no-require-imports -- A sentence can't wait for an import(). */

// The daily result and the labyrinth's map are read on cards, so they keep their digits.
const first = {
  ...spoken({ ...common, ...saving, ...settings, ...record, ...caveMessages, ...wumpus }),
  dailyResult: wumpus.dailyResult,
};

export const german: Language = {
  messages: inParts(first, [
    () => spoken((require('./wumpus-coach') as typeof import('./wumpus-coach')).wumpusCoach),
    () => spoken((require('./rules') as typeof import('./rules')).rules),
    () => spoken((require('./labyrinth') as typeof import('./labyrinth')).labyrinth),
    () =>
      spoken((require('./labyrinth-coach') as typeof import('./labyrinth-coach')).labyrinthCoach),
    () => spoken((require('./expedition') as typeof import('./expedition')).expedition),
    () =>
      spoken(
        (require('./expedition-coach') as typeof import('./expedition-coach')).expeditionCoach,
      ),
    () =>
      spoken(
        (require('./expedition-story') as typeof import('./expedition-story')).expeditionStory,
      ),
    () => (require('./labyrinth-map') as typeof import('./labyrinth-map')).labyrinthMap,
  ]),
  names,
  labels,
  pronunciations,
  readNumbers,
  repairNumbers,
  choices: CHOICE_WORDINGS,
  mishearings,
};
