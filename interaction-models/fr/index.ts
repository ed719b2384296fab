import { CHOICE_WORDINGS } from '../../lambda/languages/fr/choices';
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

export const FRENCH: Utterances = {
  invocationName: 'chasse au wumpus',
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
    any: "((euh|bon|ben|alors|ok|du coup|maintenant|bah) _|_ (s'il te plaît|alors|maintenant|merci))",
    leads: "(je vais|on va|je veux|je voudrais|j'aimerais|tu peux|on peut|je crois que je vais) _",
    verbs:
      /^(aller|passer|entrer|retourner|avancer|partir|tirer|lancer|viser|ramasser|prendre|jouer|commencer|explorer|suivre) /,
  },
};
