import { CHOICE_WORDINGS } from '../../lambda/languages/en/choices';
import type { Language } from '../language';
import { ACTIONS } from './actions';
import { CONTROLS } from './controls';
import { LABYRINTH } from './labyrinth';
import { MORE } from './more';
import { QUESTIONS } from './questions';

export const ENGLISH: Language = {
  invocationName: 'hunt the wumpus',
  samples: { ...ACTIONS, ...QUESTIONS, ...LABYRINTH, ...CONTROLS, ...MORE },
  choices: CHOICE_WORDINGS,
};
