import type { Choice } from '../../dialog/intents';
import type { RulesMessages } from '../../dialog/lines';
import type { GameName } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import { LABYRINTH_OVERVIEW, LABYRINTH_TOPICS } from './labyrinth-rules';
import { WUMPUS_OVERVIEW, WUMPUS_TOPICS } from './wumpus-rules';

const OTHER_TOPICS = {
  credits: 'Gregory Yob wrote Hunt the Wumpus in 1973. This version, for voice, is open source.',
  expedition: WUMPUS_OVERVIEW,
  torches: WUMPUS_OVERVIEW,
  gear: WUMPUS_OVERVIEW,
  stars: WUMPUS_OVERVIEW,
  waterfalls: WUMPUS_OVERVIEW,
};

const ANY_GAME = { ...OTHER_TOPICS, ...LABYRINTH_TOPICS, ...WUMPUS_TOPICS };

/** A game explains a topic in its own way if it can. No topic runs past about 60 words. */
const RULES: Record<GameName, Record<Choice<'TOPIC'> | 'overview', string>> = {
  wumpus: { ...ANY_GAME, ...WUMPUS_TOPICS, overview: WUMPUS_OVERVIEW },
  labyrinth: { ...ANY_GAME, ...LABYRINTH_TOPICS, overview: LABYRINTH_OVERVIEW },
};

export const rules: Catalogue<RulesMessages> = {
  rules: (game, topic) => RULES[game][topic ?? 'overview'],
};
