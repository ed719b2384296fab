import { digest } from '../../games/random';
import type { DeadlyTalk } from '../told';
import type { ExpeditionGame } from './state';

/** What a rope, a stone or a death has shown is in `known.found`. */
export const DEADLY_ON_EXPEDITION: DeadlyTalk<ExpeditionGame> = {
  messages: () => ({
    'expedition.wumpusDown': (cave) => ({ wumpus: [cave] }),
    'expedition.wumpusWounded': (cave) => ({ wumpus: [cave] }),
    'expedition.heComesForYou': (wumpus) => ({ wumpus }),
    'expedition.tutorShoot': (cave) => ({ wumpus: [cave] }),
    'expedition.advised': (purpose, cave) => (purpose === 'shoot' ? { wumpus: [cave] } : {}),
    'expedition.caveVerdict': ({ cave, verdict }) =>
      verdict === 'smell' ? { wumpus: [cave] } : verdict === 'draft' ? { pit: [cave] } : {},
  }),
  stamp: ({ known, secret }, danger) =>
    digest(JSON.stringify([secret.map, danger === 'wumpus' && [known.counts, known.escapes]])),
};
