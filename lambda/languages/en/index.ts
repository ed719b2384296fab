import type { Language } from '../language';
import { caveMessages } from './caves';
import { CHOICE_WORDINGS } from './choices';
import { common } from './common';
import { expedition } from './expedition';
import { expeditionCoach } from './expedition-coach';
import { expeditionStory } from './expedition-story';
import { labels } from './labels';
import { labyrinth } from './labyrinth';
import { labyrinthCoach } from './labyrinth-coach';
import { names } from './names';
import { mishearings, readNumbers, repairNumbers } from './numbers';
import { pronunciations } from './pronunciations';
import { record } from './record';
import { rules } from './rules';
import { saving } from './saving';
import { settings } from './settings';
import { wumpus } from './wumpus';
import { wumpusCoach } from './wumpus-coach';

export const english: Language = {
  messages: {
    ...common,
    ...saving,
    ...settings,
    ...rules,
    ...record,
    ...caveMessages,
    ...wumpus,
    ...wumpusCoach,
    ...expedition,
    ...expeditionCoach,
    ...expeditionStory,
    ...labyrinth,
    ...labyrinthCoach,
  },
  names,
  labels,
  pronunciations,
  readNumbers,
  repairNumbers,
  choices: CHOICE_WORDINGS,
  mishearings,
};
