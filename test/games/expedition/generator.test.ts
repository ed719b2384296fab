import { cavesOf } from '../../../lambda/games/caves';
import { isSolvable } from '../../../lambda/games/deduction/fairness';
import { findingsOf } from '../../../lambda/games/expedition/coach/clues';
import { quietRoute } from '../../../lambda/games/expedition/coach/recall';
import { hardPlanOf, PLAN_COUNT, planOf } from '../../../lambda/games/expedition/depths';
import { start } from '../../../lambda/games/expedition/descent';
import { deal, RESERVE_SEED, tryToDeal } from '../../../lambda/games/levels/deal';
import { CHASM_X, MAP_HEIGHT, MAP_WIDTH, placeOn, tableOf } from '../../../lambda/games/levels/map';
import { sense } from '../../../lambda/games/expedition/memory';
import { step } from '../../../lambda/games/expedition/rules';
import { hazardsOf } from '../../../lambda/games/levels/hazards';
import { digest } from '../../../lambda/games/random';
import released from '../../fixtures/expedition-478db2c.json';

const DEPTHS = Array.from({ length: PLAN_COUNT }, (_, at) => at + 1);
const SEEDS = [1, 2, 3, 4];

const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const cross = ([a, b], [c, d]) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const pointsOn = ([a, b]) =>
  Array.from({ length: 41 }, (_, at) => ({
    x: a.x + ((b.x - a.x) * at) / 40,
    y: a.y + ((b.y - a.y) * at) / 40,
  }));

function reachable(table, from) {
  const caves = new Set([from]);
  for (const cave of caves) for (const exit of table[cave - 1]) caves.add(exit);
  return [...caves];
}

describe.each(DEPTHS)('depth %i', (depth) => {
  const plan = planOf(depth);
  const levels = SEEDS.map((seed) => start(depth, seed));

  test('has three two-way tunnels a cave, its hazards apart, and a quiet start', () => {
    for (const { known, secret } of levels) {
      const table = tableOf(secret);
      expect(table).toHaveLength(plan.caves);
      const isSound = (cave) =>
        new Set([cave, ...table[cave - 1]]).size === 4 &&
        table[cave - 1].every((exit) => table[exit - 1].includes(cave));
      expect(cavesOf(table).every(isSound)).toBe(true);
      const { wumpuses, pits, bats, waterfalls } = secret;
      expect([wumpuses, pits, bats, waterfalls].map(({ length }) => length)).toEqual([
        plan.wumpuses,
        plan.pits,
        plan.bats,
        plan.waterfalls,
      ]);
      const taken = [known.cave, ...wumpuses, ...pits, ...bats, ...waterfalls];
      expect(new Set(taken).size).toBe(taken.length);
      expect([known.cave, ...wumpuses, ...pits, ...bats, null]).not.toContain(secret.thing);
      expect(known.warnings).toEqual([]);
      expect(known.arrows).toBe(plan.wumpuses + plan.escapes);
      expect(reachable(table, known.cave).includes(wumpuses[0])).toBe(!plan.chasm);
    }
  });

  test('is drawn inside its frame, with no crossing and no overlap', () => {
    for (const { secret } of levels) {
      const table = tableOf(secret);
      const places = cavesOf(table).map((cave) => placeOn(secret.map, cave));
      const tunnels = table.flatMap((exits, at) =>
        exits.filter((to) => to > at + 1).map((to) => [places[at], places[to - 1]]),
      );
      const isCrowded = (place) =>
        places.some((other) => other !== place && gap(place, other) < 7) ||
        tunnels.some(
          (ends) =>
            !ends.includes(place) && pointsOn(ends).some((point) => gap(point, place) < 3.9),
        );
      expect(places.filter(isCrowded)).toEqual([]);
      expect(tunnels.filter((one) => tunnels.some((other) => cross(one, other)))).toEqual([]);
      expect(
        places.filter(({ x, y }) => x < 3 || y < 3 || x > MAP_WIDTH - 3 || y > MAP_HEIGHT - 3),
      ).toEqual([]);
      expect(tunnels.some(([a, b]) => a.x < CHASM_X !== b.x < CHASM_X)).toBe(!plan.chasm);
    }
  });

  test('can be dealt from the reserve seed, so that dealing always ends', () => {
    expect(tryToDeal(plan, RESERVE_SEED)).not.toBeNull();
    expect(tryToDeal(hardPlanOf(depth), RESERVE_SEED)).not.toBeNull();
  });

  test('has the caves, hazards and luck that each seed dealt at 478db2c', () => {
    const digestOf = ({ known, secret }) => {
      const { map, wumpuses, pits, bats, waterfalls, landing, luck } = secret;
      return digest(
        JSON.stringify([known.cave, map, wumpuses, pits, bats, waterfalls, landing, luck]),
      );
    };
    expect(levels.slice(0, 3).map(digestOf)).toEqual(
      Object.values(released.deals).map((digests) => digests[depth - 1]),
    );
  });

  test('when hard, hides him from a player who has taken every quiet tunnel', () => {
    const { known, secret } = start(depth, 1, true);
    let game = sense({ secret, known: { ...known, cave: secret.landing ?? known.cave } });
    while (quietRoute(game.known)) game = step(game, { kind: 'explore' }).expedition;
    expect(game.known).toMatchObject({ hard: true, rescued: false });
    expect(findingsOf(game.known).smell.placed).toBe(0);
    const mentions = (cave) =>
      game.known.warned.smell.filter((at) => tableOf(secret)[at - 1].includes(cave)).length;
    const unexplored = cavesOf(tableOf(secret)).filter(
      (cave) => !game.known.visited.includes(cave),
    );
    const most = Math.max(...unexplored.map(mentions));
    const picks = unexplored.filter((cave) => mentions(cave) === most);
    const hits = picks.filter((cave) => secret.wumpuses.includes(cave));
    expect(hits.length / picks.length).toBeLessThanOrEqual(0.5);
  });
});

test('depth 4 needs the pits to be counted', () => {
  for (const seed of SEEDS) {
    const { known, secret } = start(4, seed);
    const level = { table: tableOf(secret), start: known.cave, hazards: hazardsOf(secret) };
    expect([isSolvable(level), isSolvable(level, 'draft')]).toEqual([true, false]);
  }
});

test('a seed deals one level, and another seed another', () => {
  expect(start(3, 7)).toEqual(start(3, 7));
  expect(start(3, 7).secret.map).not.toBe(start(3, 8).secret.map);
});

test('a plan that nothing fits is refused, and not tried for ever', () => {
  expect(() => deal({ ...planOf(1), par: [50, 60] }, 1)).toThrow('No fair level fits this plan');
});

test('the player knows the tunnels of one cave, and the places of four', () => {
  const { known } = start(9, 1);
  const placed = cavesOf(tableOf(known)).filter((cave) => placeOn(known.map, cave) !== null);
  expect(placed).toEqual([known.cave, ...known.exits].sort((a, b) => a - b));
  expect(tableOf(known).flat()).toHaveLength(6);
});
