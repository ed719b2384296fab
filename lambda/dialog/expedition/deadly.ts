import { digest } from '../../games/random';
import type { DeadlyTalk } from '../told';
import type { ExpeditionGame } from './state';

/** What a rope, a stone or a hit has shown is in `known.found` as well. */
export const DEADLY_ON_EXPEDITION: DeadlyTalk<ExpeditionGame> = {
  messages: {
    'caves.fell': (cave) => ({ pit: [cave] }),
    'caves.bumpedAndEaten': (cave) => ({ wumpus: [cave] }),
    'expedition.tutorShoot': (cave) => ({ wumpus: [cave] }),
    'expedition.advised': (purpose, cave) => (purpose === 'shoot' ? { wumpus: [cave] } : {}),
    'expedition.caveVerdict': ({ cave, verdict }) =>
      verdict === 'smell' ? { wumpus: [cave] } : verdict === 'draft' ? { pit: [cave] } : {},
  },
  stamp: ({ known, secret }, danger) =>
    digest(JSON.stringify([secret.map, danger === 'wumpus' && [known.counts, known.escapes]])),
};
