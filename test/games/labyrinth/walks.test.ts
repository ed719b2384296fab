import { here, visitedPlaces } from '../../../lambda/games/labyrinth/chart';
import { advise } from '../../../lambda/games/labyrinth/coach/coach';
import { findPlace } from '../../../lambda/games/labyrinth/coach/places';
import { risksOf } from '../../../lambda/games/labyrinth/coach/risks';
import { routeTo } from '../../../lambda/games/labyrinth/coach/routes';
import { cellAt, isAlive } from '../../../lambda/games/labyrinth/dungeon';
import { hasItems } from '../../../lambda/games/labyrinth/items';
import { explore, followTunnel, walkRoute, walkSteps } from '../../../lambda/games/labyrinth/walks';
import { byTier } from '../../support/tier';
import { drawn, dungeon, kinds, play, seeds, variedSettings, wander } from './fixtures';

const entered = ({ events }) => events.flatMap((each) => (each.kind === 'moved' ? [each.to] : []));
const RICH = { treasure: { ruby: 2, sapphire: 0, diamond: 0 } };

function routeToPlace({ known }, name) {
  const destination = findPlace(known, risksOf(known), name);
  return destination && routeTo(destination);
}

describe('exploring', () => {
  /** Positions from careless play, and then from exploring and taking hints to the end. */
  function* positions(seed: number) {
    const first = dungeon(variedSettings(seed, 8), seed);
    const wandered = [first, ...wander(first, seed, seed % 25)].filter(
      (each) => !each.known.outcome,
    );
    yield* wandered;
    for (let game = wandered.at(-1)!; game.known.outcome === null;) {
      yield game;
      const walk = explore(game);
      game = walk.events.length > 0 ? walk.labyrinth : play(game, advise(game.known)!.command);
    }
  }

  it("never enters a pit or a living Otyugh's cave, and walks past nothing new", () => {
    const stops = new Set();
    const faults = [];
    let moves = 0;
    // It plays on until it has seen every way to stop.
    for (let seed = 0; seed < (stops.size < 5 ? 2000 : byTier(50, 150)); seed++) {
      for (const { known, secret } of positions(seed)) {
        const walk = explore({ known, secret }, known.turns % 2 === 0);
        stops.add(walk.stop);
        moves += entered(walk).length;
        const isDeadly = (at) => cellAt(secret, at).pit || isAlive(cellAt(secret, at).otyugh);
        if (entered(walk).some(isDeadly)) faults.push(`a danger: ${seed}, ${known.turns}`);
        const before = new Set(visitedPlaces(known).map(({ index }) => index));
        const passed = visitedPlaces(walk.labyrinth.known).filter(
          ({ index }) => !before.has(index) && index !== walk.labyrinth.known.position,
        );
        if (passed.some((at) => at.smell !== 'none' || at.draft || at.thief || hasItems(at))) {
          faults.push(`news: ${seed}, ${known.turns}`);
        }
        if (walk.events.length === 0) expect(walk.labyrinth).toEqual({ known, secret });
      }
    }
    expect(faults).toEqual([]);
    expect(moves).toBeGreaterThan(byTier(1000, 3000));
    expect([...stops].sort()).toEqual([
      'back-at-smell',
      'beholder',
      'news',
      'nothing-safe',
      'thief',
    ]);
  });

  it('is nothing more than the moves and pick-ups that it tells of', () => {
    for (const seed of seeds(30)) {
      const first = dungeon({ rows: 8 }, seed);
      const walk = explore(first, true);
      const commands = walk.events.flatMap(({ kind, direction }) =>
        kind === 'moved' ? [direction] : kind === 'picked-up' ? ['pick-up everything'] : [],
      );
      const { known, secret } = play(first, ...commands);
      expect(walk.labyrinth).toEqual({ known, secret });
    }
  });

  it('takes what it finds, backs out of dead ends, and stops at a new warning', () => {
    const walk = explore(drawn('$\n|\n@-a-o-o-E'));
    expect(entered(walk)).toEqual([0, 12, 13, 14]);
    expect(walk.labyrinth.known).toMatchObject({
      arrows: 6,
      treasure: { ruby: 1, diamond: 1 },
      warnings: ['faint-smell'],
    });
  });

  it('changes nothing when nothing safe is left, not even what lies here', () => {
    const { known, secret } = play(drawn('@-$-P'), 'east');
    expect(explore({ known, secret })).toEqual({
      labyrinth: { known, secret },
      events: [],
      stop: 'nothing-safe',
    });
  });

  it('ends beside the smell when it has used up all that is safe', () => {
    const walk = explore(play(drawn('o-o-@-o-E'), 'east'));
    expect([entered(walk), walk.stop]).toEqual([[2, 1, 0, 1, 2, 3], 'back-at-smell']);
  });

  it("looks first into a dead Otyugh's cave, which may be the way out", () => {
    const killed = play(drawn('o\n|\n@-o-E\n  |\n  o'), 'east', 'shoot east 1', 'shoot east 1');
    expect(explore(killed).labyrinth.known.outcome).toBe('won');
  });

  it('passes a known thief with a gem, or sets out beside the Beholder, only if agreed', () => {
    const robbed = play(drawn('o-@-T-o', 0, RICH), 'east', 'east');
    expect(explore(robbed)).toMatchObject({ events: [], stop: 'thief' });
    expect(kinds(explore(robbed, true))).toEqual(['moved', 'robbed', 'moved', 'moved']);
    expect(explore(drawn('@-B-o'))).toMatchObject({ events: [], stop: 'beholder' });
    expect(kinds(explore(drawn('@-B-o'), true))).toEqual(['moved', 'met-beholder']);
  });
});

describe('a route to a place', () => {
  it('goes round a thief when there is a gem to lose, and straight past when there is none', () => {
    const ring = '@-T-o\n|   |\no-o-o';
    const tour = ['east', 'east', 'south', 'west', 'west', 'east', 'east', 'north'];
    expect(routeToPlace(play(drawn(ring), ...tour), 'start')).toEqual(['west', 'west']);
    expect(routeToPlace(play(drawn(ring, 0, RICH), ...tour), 'start')).toHaveLength(4);
  });

  it('leads to the strongest smell, the draft and the start, and nowhere unfound', () => {
    const game = play(
      drawn('P-o-@-o-o-o-E'),
      'east',
      'east',
      'east',
      ...Array(4).fill('west'),
      'east',
    );
    expect(routeToPlace(game, 'smell')).toEqual(['east', 'east', 'east']);
    expect(routeToPlace(game, 'draft')).toEqual(['west']);
    expect(routeToPlace(game, 'start')).toEqual([]);
    expect(routeToPlace(game, 'way-out')).toBeNull();
  });

  it("forgets a dead Otyugh's smell", () => {
    const game = play(drawn('@-o-o-M'), 'east', 'east', 'shoot east 1', 'shoot east 1');
    expect(routeToPlace(game, 'smell')).toBeNull();
  });

  it('stops where the Beholder is heard', () => {
    const walk = walkRoute(drawn('@-o-o-B\n'), ['east', 'east', 'east'], false);
    expect([entered(walk), walk.stop]).toEqual([[1], 'beholder']);
  });
});

describe('steps that the player lists', () => {
  it.each([
    ['@-o-o\n    |\n    o', [], ['east', 'east', 'south'], 3, 'arrived'],
    ['@-o-o', [], ['east', 'south', 'east'], 1, 'wall'],
    ['@-o-P', [], ['east', 'east'], 1, 'news'],
    ['@-$-o', [], ['east', 'east'], 1, 'news'],
    ['@-o-P', ['east', 'west'], ['east', 'east'], 1, 'risk'],
    ['@-o-o-E', ['east', 'east', 'west', 'west'], ['east', 'east', 'east'], 2, 'risk'],
  ])('%j after %j: %j', (picture, before, steps, moves, stop) => {
    const walk = walkSteps(play(drawn(picture), ...before), steps, false);
    expect([entered(walk).length, walk.stop]).toEqual([moves, stop]);
  });
});

it('following a tunnel can pick up on the way, and still stops at a cave or a warning', () => {
  const toCave = followTunnel(drawn('@-a-a-o-o\n      |\n      o'), 'east', true).labyrinth.known;
  expect([toCave.arrows, here(toCave).kind]).toEqual([7, 'cave']);
  const warned = play(drawn('@-a-o-P'), 'east', 'east', 'west', 'west');
  expect(entered(followTunnel(warned, 'east', true))).toEqual([1, 2]);
});
