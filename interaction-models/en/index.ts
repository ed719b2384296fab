import type { Language } from '../language';
import { ACTIONS } from './actions';
import { CHOICE_WORDINGS } from './choices';
import { CONTROLS } from './controls';
import { LABYRINTH } from './labyrinth';
import { QUESTIONS } from './questions';

export const ENGLISH: Language = {
  invocationName: 'hunt the wumpus',
  samples: { ...ACTIONS, ...QUESTIONS, ...LABYRINTH, ...CONTROLS },
  choices: CHOICE_WORDINGS,
};
