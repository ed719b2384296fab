import * as v from 'valibot';
import { carefulBot } from '../../../bench/expedition/careful';
import { hintedBot, playExpedition } from '../../../bench/expedition/play';
import { WARNINGS } from '../../../lambda/games/caves';
import { advise } from '../../../lambda/games/expedition/coach/advice';
import { assess } from '../../../lambda/games/expedition/coach/reasons';
import { routesFrom } from '../../../lambda/games/expedition/coach/routes';
import { LAST_DEPTH, PLAN_COUNT } from '../../../lambda/games/expedition/depths';
import { start } from '../../../lambda/games/expedition/descent';
import { step } from '../../../lambda/games/expedition/rules';
import { expeditionSchema } from '../../../lambda/games/expedition/schema';
import { hazardsOf } from '../../../lambda/games/levels/hazards';
import { createDice } from '../../../lambda/games/random';
import { byTier } from '../../support/tier';

const dice = createDice(1);

describe.each([false, true])('when hard is %s', (hard) => {
  test.each([
    ['a careful player', () => carefulBot(dice, { nearest: false, hasty: false, rescues: true })],
    ['a player who takes every hint', () => hintedBot],
  ])('%s clears every kind of depth with its rescue, and no guess', (_, newBot) => {
    for (const seed of byTier([11], [11, 12, 13])) {
      const ends = playExpedition(seed, newBot, PLAN_COUNT, hard).map(({ known }) => known);
      expect(ends).toMatchObject(
        Array(PLAN_COUNT).fill({ outcome: 'cleared', rescued: true, guessed: false, hard }),
      );
    }
  });
});

test('a wounded Wumpus never runs to the thing, or cuts it off', () => {
  for (let seed = 0; seed < byTier(10, 150); seed++) {
    // It shoots first, and makes the rescue only before the last hit.
    const bot = (known) => hintedBot({ ...known, seeking: known.seeking && known.escapes === 0 });
    let game = start(LAST_DEPTH, seed);
    while (game.known.outcome === null) game = step(game, bot(game.known)).expedition;
    expect(game.known).toMatchObject({ outcome: 'cleared', rescued: true, guessed: false });
  }
});

test('after any mix of hints and rash acts, the coach says nothing false, exploring is safe, and the state can be saved', () => {
  for (let seed = 0; seed < byTier(1, 3) * PLAN_COUNT; seed++) {
    const dealt = start(1 + (seed % PLAN_COUNT), seed);
    const gear = ['stone', 'rope', 'arrow'];
    let game = { ...dealt, known: { ...dealt.known, gear, arrows: dealt.known.arrows + 1 } };
    while (game.known.outcome === null) {
      const { known, secret } = game;
      const truth = (cave) =>
        WARNINGS.find((kind) => hazardsOf(secret)[kind].includes(cave)) ?? 'safe';
      const lies = [...routesFrom(known).keys()]
        .filter((cave) => !known.visited.includes(cave))
        .filter((cave) => ![truth(cave), 'doubtful'].includes(assess(known, cave).verdict));
      expect([lies, advise(known).purpose === 'guess']).toEqual([[], false]);
      const explored = step(game, { kind: 'explore' }).expedition?.known ?? known;
      expect(explored).toMatchObject({ outcome: null, guessed: known.guessed, gear: known.gear });
      const cave = dice.pick(known.exits);
      const rash = [
        { kind: 'walk', route: [cave] },
        { kind: 'explore' },
        { kind: 'throw', cave },
        { kind: 'shoot', path: [cave] },
      ];
      game =
        step(game, dice.below(4) === 0 ? dice.pick(rash) : hintedBot(known)).expedition ?? game;
    }
    expect(v.parse(expeditionSchema, JSON.parse(JSON.stringify(game)))).toEqual(game);
  }
});
