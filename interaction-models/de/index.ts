import { CHOICE_WORDINGS } from '../../lambda/languages/de/choices';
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

export const GERMAN: Utterances = {
  invocationName: 'wumpus jagd',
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
    any: '((äh|ähm|okay|also|na dann|dann|jetzt|bitte|gut) _|_ (bitte|mal|jetzt|danke))',
    leads: '(ich würde gern|ich möchte|ich will|lass uns|können wir|kannst du|wir wollen mal) _',
    verbs:
      /^(nach|in|zu|zur|auf|den|die|das|einen) .*(gehen|laufen|schießen|feuern|zielen|nehmen|werfen|spielen|aufheben|starten)$/,
  },
};
