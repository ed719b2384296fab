import { CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import { advise } from '../../../lambda/games/wumpus/coach/coach';
import type { Advice } from '../../../lambda/games/wumpus/coach/coach';
import { start } from '../../../lambda/games/wumpus/deal';
import type { Known } from '../../../lambda/games/wumpus/state';
import { byTier } from '../../support/tier';
import { follow } from './advice-checks';
import { expectAsForetold, seeds } from './fixtures';

type Trials = [number, boolean][];

describe('the odds of a gamble match what happens', () => {
  const trials: Record<string, Trials> = { hit: [], eaten: [], death: [], bats: [] };

  beforeAll(() => {
    // Games that open in one cave with a warning: they gamble at once, and share most positions.
    const remembered = new Map<string, Advice>();
    const adviceFor = (known: Known) => {
      const key = JSON.stringify(known);
      if (!remembered.has(key)) remembered.set(key, advise(known));
      return remembered.get(key)!;
    };
    const deals = seeds(byTier(24_000, 90_000))
      .map((seed) => start(CAVE_SYSTEMS[seed % 6]!, seed))
      .filter(({ known }) => known.cave === 7 && known.warnings.length > 0);
    for (let hunt of deals) {
      while (hunt.known.outcome === null) {
        const advice = adviceFor(hunt.known);
        const { reason } = advice;
        hunt = follow(hunt, advice);
        const { outcome, roosts } = hunt.known;
        if (reason.kind === 'best-chance') {
          trials.hit!.push([reason.hit, outcome === 'won']);
          trials.eaten!.push([reason.eaten, outcome === 'eaten']);
        } else if (reason.kind === 'least-risk') {
          trials.death!.push([reason.death, outcome !== null]);
          trials.bats!.push([reason.bats, roosts.includes(reason.cave)]);
        }
      }
    }
  });

  it.each(Object.keys(trials))('for %s', (claim) => expectAsForetold(trials[claim]!));
});
