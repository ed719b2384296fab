import * as v from 'valibot';
import { createDice } from '../../../lambda/games/random';
import { ALL_CAVES, CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import { advise } from '../../../lambda/games/wumpus/coach/coach';
import { notesOf } from '../../../lambda/games/wumpus/coach/notebook';
import { oddsOf } from '../../../lambda/games/wumpus/coach/odds';
import { step } from '../../../lambda/games/wumpus/rules';
import { huntSchema } from '../../../lambda/games/wumpus/schema';
import type { CaveSystem } from '../../../lambda/games/wumpus/systems';
import { byTier } from '../../support/tier';
import { move, ramble, seeds, shoot } from './fixtures';

/** A game in progress whose hazards, and sometimes whose memory, a developer has rewritten. */
function edited(system: CaveSystem, seed: number) {
  const dice = createDice(seed);
  const some = (most: number) => dice.shuffle(ALL_CAVES).slice(0, dice.below(most + 1));
  const nap = {
    smelled: some(2),
    unsmelled: some(20),
    empty: some(20),
    bumped: some(1)[0] ?? null,
  };
  const memory = { visited: some(20), drafts: some(4), roosts: some(3), naps: [nap, nap] };
  const { known } = ramble(system, seed, 20, true).hunts.at(-1)!;
  const [cave, wumpus] = dice.shuffle(ALL_CAVES);
  return v.parse(huntSchema, {
    known: { ...known, ...(seed % 2 === 0 && memory), cave, arrows: dice.pick([1, 5, 99]) },
    secret: { wumpus, pits: some(4), bats: some(4), luck: seed },
  });
}

describe.each(CAVE_SYSTEMS)('with edited attributes in the %s', (system) => {
  it('the odds stay chances, and taking every hint still ends the game', () => {
    for (const seed of seeds(byTier(4, 25))) {
      let hunt = edited(system, seed);
      while (hunt.known.outcome === null) {
        const { known } = hunt;
        const chances = oddsOf(known).caves.flatMap((odds) => Object.values({ ...odds, cave: 0 }));
        expect(chances.filter((chance) => !(chance >= 0 && chance <= 1))).toEqual([]);
        expect(notesOf(known).wumpus).not.toEqual([]);
        expect(known.turns).toBeLessThan(500);
        const advice = advise(known);
        // A step at a time, since a cave that the stale clues call safe may end the walk.
        const command = advice.kind === 'walk' ? move(advice.route[0]!) : shoot(...advice.path);
        const result = step(hunt, command);
        if ('refusal' in result) throw new Error(`Seed ${seed}: ${result.refusal}`);
        hunt = result.hunt;
      }
    }
  });
});
