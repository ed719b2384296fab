import { CHOICE_WORDINGS } from '../../lambda/languages/es/choices';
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

export const SPANISH: Utterances = {
  // Not "caza", which most speakers say exactly as they say "casa".
  invocationName: 'cacería del wumpus',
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
    any: '((eh|pues|bueno|vale|venga|oye|a ver|ahora|por favor) _|_ (por favor|ya|ahora|gracias))',
    leads: '(quiero|quisiera|voy a|vamos a|puedes|podemos|me gustaría|creo que voy a) _',
    verbs:
      /^(ir|pasar|entrar|volver|avanzar|caminar|disparar|tirar|lanzar|apuntar|recoger|coger|tomar|jugar|empezar|explorar|seguir) /,
  },
};
