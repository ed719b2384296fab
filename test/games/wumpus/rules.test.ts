import { ALL_CAVES } from '../../../lambda/games/wumpus/systems';
import { step } from '../../../lambda/games/wumpus/rules';
import type { Command } from '../../../lambda/games/wumpus/state';
import { after, evenly, expectSpread, move, position, seeds, shoot, take } from './fixtures';
import type { Turn } from './fixtures';

type Position = Parameters<typeof position>[0];

/** The same turn, under many different lucks. */
const manyTimes = (placed: Position, command: Command) =>
  seeds(2_000).map((luck) => take(position({ ...placed, luck }), command));
const story = ({ events, hunt }: Turn) =>
  `${events.map(({ kind }) => kind).join(' ')}: ${hunt.known.outcome}`;
const wumpusOf = ({ hunt }: Turn) => hunt.secret.wumpus;

describe('warnings', () => {
  it.each<[Position, string[]]>([
    [{}, []],
    [{ wumpus: 3, pits: [4, 6], bats: [7, 9] }, []],
    [{ wumpus: 2 }, ['smell']],
    [{ pits: [2, 5] }, ['draft']],
    [{ bats: [5, 8] }, ['bats']],
    [{ bats: [2, 19], pits: [5, 16], wumpus: 8 }, ['smell', 'draft', 'bats']],
    [{ system: 'lattice', wumpus: 4, pits: [2, 17], bats: [18, 19] }, ['smell']],
  ])('with %j are %j', (placed, warnings) => {
    expect(position(placed).known.warnings).toEqual(warnings);
  });

  it('are given afresh after a miss', () => {
    const turns = manyTimes({ wumpus: 3, pits: [5, 16] }, shoot(8));
    expectSpread(
      turns.map(({ hunt }) => hunt.known.warnings),
      { draft: 3 / 4, 'smell,draft': 1 / 4 },
    );
  });
});

describe('refusals', () => {
  it.each<[Command, string, Position?]>([
    [move(3), 'no-tunnel', {}],
    [move(1), 'no-tunnel', {}],
    [move(21), 'no-tunnel', {}],
    [move(NaN), 'no-tunnel', {}],
    [move(1), 'no-tunnel', { system: 'dendrite' }],
    [move(2), 'no-tunnel', { system: 'lattice' }],
    [shoot(), 'bad-path', {}],
    [shoot(2, 3, 4, 5, 6, 7), 'bad-path', {}],
    [shoot(2, 0), 'bad-path', {}],
    [shoot(2.5), 'bad-path', {}],
    [shoot(2, 3, 2), 'too-crooked', {}],
    [shoot(5, 4, 3, 12, 3), 'too-crooked', {}],
  ])('%j is %s, and costs no turn, arrow or luck', (command, refusal, placed) => {
    const hunt = position(placed);
    expect(step(hunt, command)).toEqual({ refusal });
    expect(hunt).toEqual(position(placed));
  });

  it('meet every command once the game is over', () => {
    const won = after(position({ wumpus: 2 }), shoot(2));
    expect(step(won, move(5))).toEqual({ refusal: 'game-over' });
    expect(step(won, shoot(5))).toEqual({ refusal: 'game-over' });
  });
});

describe('moving', () => {
  it('takes a turn and leaves the hazards where they are', () => {
    const { hunt, events } = take(position({ pits: [3, 16] }), move(2));
    expect(events).toEqual([]);
    expect(hunt.known).toMatchObject({ cave: 2, previous: 1, turns: 1, warnings: ['draft'] });
    expect(hunt.secret).toEqual(position({ pits: [3, 16] }).secret);
  });

  it('into a pit ends the game, bats or no bats', () => {
    expect(story(take(position({ pits: [2, 16], bats: [2, 19] }), move(2)))).toBe('fell: fell');
  });

  it('into the Wumpus is death if he stays, and he takes each tunnel as often', () => {
    const turns = manyTimes({ wumpus: 2 }, move(2));
    expectSpread(turns.map(story), { 'bumped: eaten': 1 / 4, 'bumped: null': 3 / 4 });
    expectSpread(turns.map(wumpusOf), evenly([1, 2, 3, 10]));
  });

  it('meets the Wumpus before a pit, and still falls', () => {
    expectSpread(manyTimes({ wumpus: 2, pits: [2, 16] }, move(2)).map(story), {
      'bumped: eaten': 1 / 4,
      'bumped fell: fell': 3 / 4,
    });
  });

  it('meets the Wumpus before bats, and is still carried', () => {
    const turns = manyTimes({ wumpus: 2, bats: [2, 19] }, move(2));
    expectSpread(
      turns.map(({ events }) => events.slice(0, 2).map(({ kind }) => kind)),
      { bumped: 1 / 4, 'bumped,carried': 3 / 4 },
    );
  });
});

describe('bats', () => {
  const turns = manyTimes({ bats: [2, 19] }, move(2));
  const landing = ({ events: [first] }: Turn) => (first?.kind === 'carried' ? first.to : null);

  it('carry the player to any cave evenly, and stay where they are', () => {
    expectSpread(turns.map(landing), evenly(ALL_CAVES));
    expect(new Set(turns.map(({ hunt }) => hunt.secret.bats.join()))).toEqual(new Set(['2,19']));
  });

  it.each([
    [13, 'fell'],
    [20, 'bumped'],
    [19, 'carried'],
    [2, 'carried'],
    [7, undefined],
  ])('that drop the player in %d lead to: %s', (cave, next) => {
    const there = turns.filter((turn) => landing(turn) === cave);
    expect(new Set(there.map(({ events }) => events[1]?.kind))).toEqual(new Set([next]));
  });
});

describe('an arrow', () => {
  it('flies over pits and bats, and stops at the Wumpus', () => {
    const turn = take(position({ pits: [2, 16], bats: [3, 19], wumpus: 4 }), shoot(2, 3, 4, 5, 1));
    expect(story(turn)).toBe('shot hit: won');
    expect(turn.hunt.known).toMatchObject({ arrows: 4, turns: 1, flight: [1, 2, 3, 4] });
  });

  it('can win as the last in the quiver', () => {
    expect(story(take(position({ wumpus: 2, arrows: 1 }), shoot(2)))).toBe('shot hit: won');
  });

  it.each([[[2, 3, 4, 5, 1]], [[2, 1]], [[2, 1, 8, 7]]])('comes home along %j', (path) => {
    expect(story(take(position({ wumpus: 7 }), shoot(...path)))).toBe('shot shot-self: shot-self');
  });

  it('takes a random tunnel where there is none to the named cave', () => {
    const turns = manyTimes({}, shoot(11));
    expectSpread(
      turns.map(({ hunt }) => hunt.known.flight[1]),
      evenly([2, 5, 8]),
    );
    for (const { events, hunt } of turns.slice(0, 20)) {
      const stray = { from: 1, wanted: 11, flew: hunt.known.flight.slice(1) };
      expect(events[0]).toEqual({ kind: 'shot', stray });
    }
  });

  it('judges the next name from where it really is', () => {
    const flights = manyTimes({}, shoot(11, 3)).map(({ hunt }) => hunt.known.flight.slice(1));
    expectSpread(flights, {
      '2,3': 1 / 3,
      ...Object.fromEntries(['5,1', '5,4', '5,6', '8,1', '8,7', '8,9'].map((way) => [way, 1 / 9])),
    });
  });

  it('strays down doubled tunnels and loops by their number', () => {
    const strays = (cave: number) =>
      manyTimes({ system: 'dendrite', cave }, shoot(15)).map(({ hunt }) => hunt.known.flight[1]);
    expectSpread(strays(9), { 8: 2 / 3, 10: 1 / 3 });
    expectSpread(strays(1), { 1: 2 / 3, 5: 1 / 3 });
  });
});

describe('a miss', () => {
  it('startles the Wumpus, who ignores pits and bats', () => {
    const turns = manyTimes({}, shoot(2));
    expectSpread(turns.map(wumpusOf), evenly([13, 16, 19, 20]));
    expect(turns[0]!.hunt.known).toMatchObject({ arrows: 4, outcome: null });
  });

  it('sends him down doubled tunnels and loops by their number', () => {
    const ends = (wumpus: number) =>
      manyTimes({ system: 'dendrite', wumpus }, shoot(5)).map(wumpusOf);
    expectSpread(ends(9), { 8: 2 / 4, 9: 1 / 4, 10: 1 / 4 });
    expectSpread(ends(20), { 20: 3 / 4, 16: 1 / 4 });
  });

  it('is death if he comes to the player', () => {
    expectSpread(manyTimes({ wumpus: 5 }, shoot(2)).map(story), {
      'shot missed pounced: eaten': 1 / 4,
      'shot missed: null': 3 / 4,
    });
  });

  it('with the last arrow loses', () => {
    const turn = take(position({ arrows: 1 }), shoot(2));
    expect(story(turn)).toBe('shot missed out-of-arrows: out-of-arrows');
  });
});
