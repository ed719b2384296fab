import * as v from 'valibot';
import { descend, retry } from '../../../lambda/games/expedition/descent';
import { gearOnOffer } from '../../../lambda/games/expedition/gear';
import { expeditionSchema } from '../../../lambda/games/expedition/schema';
import { rankOf } from '../../../lambda/games/expedition/stars';
import { ALL_CAVES } from '../../../lambda/games/wumpus/systems';
import { after, position } from './fixtures';

const stone = (cave) => ({ kind: 'throw', cave });

describe('walking', () => {
  test('senses each hazard next door, except at a waterfall', () => {
    const hazards = { wumpuses: [3], pits: [10] };
    expect(after(position(hazards), 2).known.warnings).toEqual(['smell', 'draft']);
    expect(after(position({ ...hazards, falls: [2] }), 2).known).toMatchObject({
      warnings: [],
      waterfalls: [2],
    });
  });

  test.each([
    [{ wumpuses: [2] }, 'eaten'],
    [{ pits: [2] }, 'fell'],
  ])('into %j ends in %s, and costs a torch', (hazards, outcome) => {
    expect(after(position(hazards), 2).known).toMatchObject({ outcome, torches: 2, visited: [1] });
  });

  test('a rope saves one fall', () => {
    const saved = after(position({ pits: [2], gear: ['rope'] }), 2);
    expect(saved.known).toMatchObject({ outcome: null, cave: 1, gear: [], found: { draft: [2] } });
    expect(after(saved.expedition, 2).known.outcome).toBe('fell');
  });

  test('bats drop the player in an explored cave, and take a piece of gear', () => {
    const { known } = after(position({ bats: [3], gear: ['arrow'] }), 2, 3);
    expect(known).toMatchObject({ cave: 1, gear: [], arrows: 1, visited: [1, 2] });
  });

  test('over a chasm, bats land in one cave and take nothing', () => {
    const { known } = after(position({ bats: [2], landing: 14, gear: ['rope'] }), 2);
    expect(known).toMatchObject({ cave: 14, gear: ['rope'], previous: null });
  });

  test('a route must lead through explored caves, and stops at a new smell', () => {
    expect(after(position(), { kind: 'walk', route: [2, 3] }).refusal).toBe('no-tunnel');
    const { known, secret } = after(position(), 2, 1, 5).expedition;
    const moved = { known, secret: { ...secret, wumpuses: [8] } };
    expect(after(moved, { kind: 'walk', route: [1, 8] }).known).toMatchObject({
      cave: 1,
      outcome: null,
    });
  });

  test('going back again retreats further', () => {
    expect(after(position(), 2, 3, 2).known.previous).toBe(1);
  });
});

describe('shooting', () => {
  test.each([
    [[3], 'unknown-tunnel'],
    [[2, 3], 'unknown-tunnel'],
    [[], 'bad-path'],
    [[2, 1], 'comes-home'],
  ])('%j is refused as %s', (path, refusal) => {
    expect(after(position(), path).refusal).toBe(refusal);
  });

  test('a miss with no spare is a death, and with one he stays where he is', () => {
    expect(after(position({ wumpuses: [2] }), [5]).known).toMatchObject({
      outcome: 'out-of-arrows',
      torches: 2,
    });
    const spare = after(position({ wumpuses: [2], gear: ['arrow'] }), [5], [2]);
    expect(spare.known).toMatchObject({ outcome: 'cleared', gear: [], arrows: 0 });
  });

  test('a watchful Wumpus is hit only by way of an explored cave', () => {
    const { expedition } = after(position({ depth: 6, wumpuses: [3] }), 2);
    expect(after(expedition, [3]).refusal).toBe('watched');
    expect(after(expedition, 1, [2]).refusal).toBe('watched');
    expect(after(expedition, 1, [2, 3]).known.outcome).toBe('cleared');
  });

  test('the first of two takes his smell with him', () => {
    const { known } = after(position({ wumpuses: [3, 20] }), 2, 1, [2, 3]);
    expect(known).toMatchObject({
      outcome: null,
      counts: { wumpuses: 1 },
      stale: [2],
      warned: { smell: [] },
    });
  });

  test('a wounded one flees beyond every cave heard of', () => {
    const { known, secret } = after(position({ wumpuses: [3], escapes: 1 }), 2, [3]);
    expect([1, 2, 3, 5, 8, 10]).not.toContain(secret.wumpuses[0]);
    expect(known).toMatchObject({ outcome: null, escapes: 0, warnings: [], stale: [] });
  });

  test('with nowhere to run, he stays', () => {
    const visited = ALL_CAVES.filter((cave) => cave !== 2);
    const hit = after(position({ wumpuses: [2], escapes: 1, visited }), [2]);
    expect(hit.events).toEqual([{ kind: 'wounded', cave: 2, refuge: 'cornered' }]);
    expect(after(hit.expedition, [2]).known.outcome).toBe('cleared');
  });
});

test('a stone shows what is next door, and is kept if there is nothing to learn', () => {
  const thrown = after(position({ bats: [2], gear: ['stone', 'stone'] }), stone(2));
  expect(thrown.events).toEqual([{ kind: 'thrown', cave: 2, struck: 'bats' }]);
  expect(thrown.known.gear).toEqual(['stone']);
  expect(after(thrown.expedition, stone(2)).refusal).toBe('nothing-to-learn');
  expect(after(thrown.expedition, stone(3)).refusal).toBe('no-tunnel');
  expect(after(position(), stone(2)).refusal).toBe('no-stone');
});

describe('between depths', () => {
  test.each([
    ['with a rescue', { thing: 5 }, [2, 1, 5, 4], 3],
    ['with the thing left', { thing: 8 }, [2, 1, 5, 4], 2],
    ['with help', { thing: 5, aided: true }, [2, 1, 5, 4], 2],
    ['by a guess', { thing: 2 }, [2], 2],
    ['by a guess, with no rescue', { thing: 8 }, [2], 1],
  ])('a depth cleared %s', (_, changes, steps, stars) => {
    expect(after(position({ wumpuses: [3], ...changes }), ...steps, [3]).known.stars).toBe(stars);
  });

  test('a torch is on offer only when one is out', () => {
    expect(gearOnOffer(position().known)).not.toContain('torch');
    expect(gearOnOffer(position({ torches: 2 }).known)).toContain('torch');
  });

  test('gear and torches go down, and a full pack gives up its oldest piece', () => {
    const { expedition } = after(
      position({ wumpuses: [2], torches: 2, gear: ['arrow', 'rope', 'stone'] }),
      [2],
    );
    expect(gearOnOffer({ ...expedition.known, torches: 3 })).not.toContain('arrow');
    expect(descend(expedition, 'rope').known).toMatchObject({
      depth: 3,
      gear: ['rope', 'stone', 'rope'],
      arrows: 1,
      torches: 2,
    });
    expect(descend(expedition, 'torch').known).toMatchObject({
      torches: 3,
      gear: expedition.known.gear,
    });
  });

  test('a death deals the same depth anew', () => {
    const again = retry(after(position({ pits: [2] }), 2).expedition);
    expect(again.known).toMatchObject({ depth: 2, torches: 2, outcome: null, warnings: [] });
    expect(again.secret.map).toHaveLength(50);
  });

  test('stars earn ranks', () => {
    expect([0, 3, 4, 29, 30, 90].map(rankOf)).toEqual([
      'novice',
      'novice',
      'torchbearer',
      'pathfinder',
      'master',
      'legend',
    ]);
  });
});

describe('edited attributes', () => {
  const edited = (known, secret = {}) => {
    const game = position();
    return v.safeParse(expeditionSchema, {
      known: { ...game.known, ...known },
      secret: { ...game.secret, ...secret },
    });
  };

  test('the exits and warnings follow the cave and the hazards', () => {
    expect(edited({ cave: 12 }, { pits: [3] }).output.known).toMatchObject({
      exits: [3, 11, 13],
      warnings: ['draft'],
    });
  });

  test.each([
    [{ cave: 21 }, {}],
    [{ depth: 0 }, {}],
    [{ arrows: 0 }, {}],
    [{ torches: -1 }, {}],
    [{ gear: ['sword'] }, {}],
    [{ map: '00000' }, {}],
    [{}, { map: 'not a map' }],
    [{}, { map: '0'.repeat(100) }],
    [{}, { wumpuses: 3 }],
  ])('%j and %j are refused', (known, secret) => {
    expect(edited(known, secret).success).toBe(false);
  });
});
