import { CHOICE_WORDINGS } from '../../lambda/languages/en/choices';
import type { Utterances } from '../utterances';
import { ANSWERS } from './answers';
import { DUNGEON_SETTINGS } from './dungeon-settings';
import { EXPEDITION } from './expedition';
import { GAMES } from './games';
import { HOUSEHOLD } from './household';
import { LABYRINTH } from './labyrinth';
import { MOVING } from './moving';
import { NOTEBOOK } from './notebook';
import { OVERVIEW } from './overview';
import { QUESTIONS } from './questions';
import { REMARKS } from './remarks';
import { RULES } from './rules';
import { SETTINGS } from './settings';
import { SHOOTING } from './shooting';
import { TAKE_BACK } from './take-back';
import { UNRELATED } from './unrelated';

export const ENGLISH: Utterances = {
  invocationName: 'hunt the wumpus',
  samples: {
    ...MOVING,
    ...SHOOTING,
    ...REMARKS,
    ...ANSWERS,
    ...TAKE_BACK,
    ...UNRELATED,
    ...QUESTIONS,
    ...NOTEBOOK,
    ...RULES,
    ...GAMES,
    ...OVERVIEW,
    ...SETTINGS,
    ...EXPEDITION,
    ...HOUSEHOLD,
    ...DUNGEON_SETTINGS,
    ...LABYRINTH,
  },
  choices: CHOICE_WORDINGS,
  padding: {
    any: '((um|uh|okay|well|so|now|please|alright) _|_ (please|then|now|thanks))',
    leads:
      "(can you|could you|can I|can we|could we|I want to|I wanna|I'd like to|I'll|we'll|let's|I'm gonna|I'm going to|let me|just|go ahead and|time to) _",
    verbs:
      /^(go|move|walk|head|shoot|fire|take|pick|grab|throw|aim|play|start|try|look|run|turn|make|enter|fight|attack|follow|explore|quit|stop|loose|send|check|use) /,
  },
};
