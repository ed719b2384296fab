import type { Choice } from '../../dialog/choices';
import type { RulesMessages } from '../../dialog/lines';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import { EXPEDITION_OVERVIEW, EXPEDITION_OWN_TOPICS, EXPEDITION_TOPICS } from './expedition-rules';
import { LABYRINTH_OVERVIEW, LABYRINTH_TOPICS } from './labyrinth-rules';
import { WUMPUS_OVERVIEW, WUMPUS_TOPICS } from './wumpus-rules';

const OTHER_TOPICS = {
  credits:
    'Gregory Yob a créé la Chasse au Wumpus en 1973. Cette version vocale est un logiciel libre.',
};

const ANY_GAME = { ...OTHER_TOPICS, ...EXPEDITION_TOPICS, ...LABYRINTH_TOPICS, ...WUMPUS_TOPICS };

/** A game explains a topic in its own way if it can. No topic runs past about 60 words. */
const RULES: Record<GameName, Record<Choice<'TOPIC'> | 'overview', string>> = {
  wumpus: { ...ANY_GAME, ...WUMPUS_TOPICS, overview: WUMPUS_OVERVIEW },
  labyrinth: { ...ANY_GAME, ...LABYRINTH_TOPICS, overview: LABYRINTH_OVERVIEW },
  expedition: { ...ANY_GAME, ...EXPEDITION_OWN_TOPICS, overview: EXPEDITION_OVERVIEW },
};

export const rules: Catalogue<RulesMessages> = {
  rules: (game, topic) => (topic ? RULES[game][topic] : RULES[game].overview),
};
