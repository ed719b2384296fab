import { CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import type { CaveSystem } from '../../../lambda/games/wumpus/systems';
import { advise } from '../../../lambda/games/wumpus/coach/coach';
import type { Advice } from '../../../lambda/games/wumpus/coach/coach';
import { start } from '../../../lambda/games/wumpus/deal';
import { expectSound, follow } from './advice-checks';
import { after, livePositions, move, position, seeds, shoot } from './fixtures';

const adviceAfter = (placed: Parameters<typeof position>[0], ...caves: number[]) =>
  advise(after(position(placed), ...caves.map(move)).known);

describe('advice', () => {
  it('explores when nothing is sensed', () => {
    expect(adviceAfter({})).toEqual({
      kind: 'walk',
      route: [2],
      reason: { kind: 'no-warnings', cave: 2, witness: 1 },
    });
  });

  it('backs away from a draft to a cave that is known to be clear', () => {
    expect(adviceAfter({ pits: [3, 16] }, 2)).toMatchObject({
      route: [1, expect.any(Number)],
      reason: { kind: 'no-warnings', witness: 1 },
    });
  });

  it('shoots through both suspects when one arrow can', () => {
    expect(adviceAfter({ wumpus: 3 }, 2)).toEqual({
      kind: 'shoot',
      path: [3, 12, 11, 10],
      reason: { kind: 'covers-all', targets: [3, 10] },
    });
  });

  it('shoots where two smells meet', () => {
    expect(adviceAfter({ wumpus: 3 }, 2, 1, 5, 4)).toEqual({
      kind: 'shoot',
      path: [3],
      reason: { kind: 'smells-meet', cave: 3, witnesses: [2, 4] },
    });
  });

  it('spends a spare arrow sooner than risk a pit, but not the last', () => {
    expect(adviceAfter({ pits: [2, 16] }).reason).toMatchObject({ kind: 'best-chance', eaten: 0 });
    expect(adviceAfter({ pits: [2, 16], arrows: 1 }).reason).toMatchObject({
      kind: 'least-risk',
      bats: 0,
    });
  });

  it('counts a bad landing in the risk of a step towards bats', () => {
    const { reason } = adviceAfter({ bats: [2, 19], arrows: 1 });
    if (reason.kind !== 'least-risk') throw new Error(reason.kind);
    expect(reason.death).toBeCloseTo((reason.bats * (2 + 1 / 4)) / 18, 10);
  });

  it('covers two exits of three when the game opens with a smell', () => {
    expect(adviceAfter({ wumpus: 2 }).reason).toEqual({
      kind: 'best-chance',
      hit: 2 / 3,
      eaten: 1 / 12,
    });
  });

  it('is the same in worlds that the player can’t tell apart', () => {
    const worlds = seeds(4_000)
      .map((seed) => start('dodecahedron', seed))
      .filter(({ known }) => known.cave === 1 && known.warnings.length === 0);
    const byStory = new Map<string, Advice[]>();
    for (const dealt of worlds) {
      const moved = after(dealt, move(2));
      const { known } = after(moved, shoot(3, 4));
      if (known.outcome !== null) continue;
      const story = JSON.stringify([moved.known.warnings, known.warnings]);
      byStory.set(story, [...(byStory.get(story) ?? []), advise(known)]);
    }
    expect(worlds.length).toBeGreaterThan(5 * byStory.size);
    for (const same of byStory.values()) expect(same).toEqual(same.map(() => same[0]));
  });
});

function oncePerSystem<T>(work: (system: CaveSystem) => T) {
  const done = new Map<CaveSystem, T>();
  return (system: CaveSystem) => done.get(system) ?? done.set(system, work(system)).get(system)!;
}

const hintsAfterRandomPlay = oncePerSystem((system) =>
  livePositions(system, 8).map((hunt) => ({ hunt, advice: advise(hunt.known) })),
);

/** Games in which every hint is taken, each as its list of hints. */
const coachedGames = oncePerSystem((system) => {
  const play = (seed: number) => {
    const hints = [];
    for (let hunt = start(system, seed); hunt.known.outcome === null;) {
      if (hunt.known.turns > 300) throw new Error(`Seed ${seed} never ends`);
      const advice = advise(hunt.known);
      hints.push({ hunt, advice });
      hunt = follow(hunt, advice);
    }
    return hints;
  };
  return seeds(70).map(play);
});

describe.each(CAVE_SYSTEMS)('in the %s', (system) => {
  it('ends every game and wins most, with legal hints and true reasons', () => {
    const games = coachedGames(system);
    for (const { hunt, advice } of games.flat()) expectSound(hunt, advice);
    const lasts = games.map((hints) => hints.at(-1)!);
    const wins = lasts.filter(({ hunt, advice }) => follow(hunt, advice).known.outcome === 'won');
    expect(wins.length / games.length).toBeGreaterThan(0.8);
  });

  it('is as sound after random play', () => {
    for (const { hunt, advice } of hintsAfterRandomPlay(system)) expectSound(hunt, advice);
  });
});

describe('once it has walked somewhere to shoot', () => {
  /** Each reason of that kind, with the advice that came next. */
  function walksTo(kind: string) {
    const walks = CAVE_SYSTEMS.flatMap(coachedGames).flatMap((hints) =>
      hints
        .map(({ advice }, at) => [advice.reason, hints[at + 1]?.advice])
        .filter(([reason]) => reason.kind === kind),
    );
    expect(walks).not.toEqual([]);
    return walks;
  }

  it('takes the sure shot that it went to get in range for', () => {
    for (const [, next] of walksTo('get-in-range')) {
      expect(next.kind).toBe('shoot');
      expect(next.reason.kind).not.toBe('best-chance');
    }
  });

  it('takes the better shot, at the odds that it promised', () => {
    for (const [{ hit, eaten }, next] of walksTo('better-shot')) {
      expect(next.reason).toEqual({ kind: 'best-chance', hit, eaten });
    }
  });
});

it('gives every kind of reason in those games', () => {
  const hints = CAVE_SYSTEMS.flatMap((system) => [
    ...coachedGames(system).flat(),
    ...hintsAfterRandomPlay(system),
  ]);
  expect([...new Set(hints.map(({ advice }) => advice.reason.kind))].sort()).toEqual([
    'best-chance',
    'better-shot',
    'covers-all',
    'get-in-range',
    'least-risk',
    'no-warnings',
    'only-place',
    'ruled-out',
    'smells-meet',
    'sniff-again',
    'warning-absent',
  ]);
});
