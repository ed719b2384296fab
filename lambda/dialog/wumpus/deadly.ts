import { digest } from '../../games/random';
import type { DeadlyTalk } from '../told';
import type { Suspects } from './messages';
import type { WumpusGame } from './state';

const ifOnlyOne = (suspects: Suspects): readonly number[] =>
  typeof suspects === 'number' || suspects.length > 1 ? [] : suspects;

export const DEADLY_IN_HUNT: DeadlyTalk<WumpusGame> = {
  messages: () => ({
    'caves.fell': (cave) => ({ pit: [cave] }),
    'caves.bumpedAndEaten': (cave) => ({ wumpus: [cave] }),
    'wumpus.bumpedAndSpared': (cave) => ({ wumpus: [cave] }),
    'wumpus.hit': (cave) => ({ wumpus: [cave] }),
    'wumpus.hazardsWere': (pit) => ({ pit }),
    'wumpusCoach.couldHaveMadeSure': (_, suspects) => ({ wumpus: ifOnlyOne(suspects) }),
    'wumpusCoach.pitNotes': (pit) => ({ pit }),
    'wumpusCoach.smellsMeet': (_, cave) => ({ wumpus: [cave] }),
    'wumpusCoach.onlyPlace': (cave) => ({ wumpus: [cave] }),
    'wumpusCoach.wumpusMayBe': (suspects) => ({ wumpus: ifOnlyOne(suspects) }),
    'wumpusCoach.getInRange': (suspects) => ({ wumpus: ifOnlyOne(suspects) }),
    'wumpusCoach.caveIsDangerous': (cave, dangers, holdsAll) =>
      holdsAll ? Object.fromEntries(dangers.map((danger) => [danger, [cave]])) : {},
  }),
  stamp: ({ known, secret }, danger) =>
    digest(
      JSON.stringify([
        [known.system, known.start, secret.pits, secret.lair],
        danger === 'wumpus' && known.naps.map(({ bumped }) => bumped),
      ]),
    ),
};
