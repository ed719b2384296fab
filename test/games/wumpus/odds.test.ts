import { CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import { start } from '../../../lambda/games/wumpus/deal';
import { sense } from '../../../lambda/games/wumpus/memory';
import { oddsAt, oddsOf } from '../../../lambda/games/wumpus/coach/odds';
import { byTier } from '../../support/tier';
import {
  after,
  exits,
  expectAsForetold,
  hasHazard,
  move,
  position,
  ramble,
  rambleFrom,
  seeds,
} from './fixtures';
import { Oracle } from './oracle';

describe.each(CAVE_SYSTEMS)('in the %s', (system) => {
  it('equals a count of every world, through misses, strays, bumps and rides', () => {
    const isEventful = ({ turns }: ReturnType<typeof ramble>) => {
      const events = turns.flatMap((turn) => turn.events);
      return (
        events.filter(({ kind }) => kind === 'bumped').length >= 3 &&
        events.some(({ kind }) => kind === 'carried') &&
        events.some((event) => event.kind === 'shot' && event.stray !== null)
      );
    };
    const eventful = [];
    for (let seed = 0; eventful.length < byTier(1, 2); seed++) {
      if (seed === 1000) throw new Error('No game was eventful');
      const game = ramble(system, seed, 40, true);
      if (isEventful(game)) eventful.push(game);
    }
    for (const { dealt, turns } of eventful) {
      const oracle = new Oracle(dealt.known);
      // Both divide whole counts, so even the rounding must agree.
      expect(oddsOf(dealt.known).caves).toEqual(oracle.odds());
      for (const turn of turns) {
        oracle.hear(turn);
        expect(oddsOf(turn.hunt.known).caves).toEqual(oracle.odds());
      }
    }
  });

  it('equals that count after a quiet start, and foretells the quiet deals', () => {
    const { dealt, turns } = rambleFrom(start(system, 1, true), 12, true);
    const oracle = new Oracle(dealt.known);
    for (const turn of turns) oracle.hear(turn);
    expect(oddsOf(turns.at(-1).hunt.known).caves).toEqual(oracle.odds());
    // A dealer who mended a deal, and didn't throw it back, would crowd the caves just out of range.
    const trials = seeds(byTier(150, 400)).map((seed) => {
      const { known, secret } = start(system, seed, true);
      const near = exits(known, known.cave);
      const beyond = near.flatMap((cave) => exits(known, cave));
      const cave = beyond.find((each) => each !== known.cave && !near.includes(each));
      return [oddsAt(oddsOf(known), cave).any, hasHazard(secret, cave)];
    });
    expectAsForetold(trials);
  });
});

it('states chances that come true as often as it says', () => {
  const trials = seeds(900).flatMap((seed) => {
    const { known, secret } = ramble(CAVE_SYSTEMS[seed % 6]!, seed, 6).hunts.at(-1)!;
    if (known.outcome !== null) return [];
    // One cave a game, so that the trials are independent.
    const riskiest = oddsOf(known)
      .caves.filter(({ any }) => any < 1)
      .reduce((most, odds) => (odds.any > most.any ? odds : most));
    return [{ odds: riskiest, secret }];
  });
  expectAsForetold(trials.map(({ odds, secret }) => [odds.any, hasHazard(secret, odds.cave)]));
  expectAsForetold(trials.map(({ odds, secret }) => [odds.pit, secret.pits.includes(odds.cave)]));
  expectAsForetold(trials.map(({ odds, secret }) => [odds.bats, secret.bats.includes(odds.cave)]));
  expectAsForetold(trials.map(({ odds, secret }) => [odds.wumpus, secret.wumpus === odds.cave]));
});

it('knows that three warnings at the start mean a hazard behind every exit', () => {
  const { known } = position({ wumpus: 2, pits: [5, 16], bats: [8, 19] });
  expect(oddsAt(oddsOf(known), 2)).toMatchObject({ any: 1, pit: 1 / 3, wumpus: 1 / 3 });
});

it('knows that a deal with the Wumpus out of reach would have been thrown back', () => {
  const { known } = position({ system: 'dendrite', cave: 5, wumpus: 11, pits: [7, 3] });
  const odds = oddsOf(known);
  expect(oddsAt(odds, 20).wumpus).toBeLessThan(oddsAt(odds, 16).wumpus);
});

describe('when the clues fit no world', () => {
  it('uses the present warnings alone', () => {
    const { known, secret } = after(position(), ...[2, 1, 5, 1, 8, 1].map(move));
    const edited = sense({ known, secret: { ...secret, pits: [2, 16] } });
    const fresh = oddsOf(position({ pits: [2, 16] }).known);
    expect(oddsOf(edited.known)).toEqual({ ...fresh, fitsMemory: false });
  });

  it('shares out warnings that no deal gives', () => {
    const { known } = position({ system: 'dendrite', wumpus: 5, pits: [5, 16] });
    const odds = oddsOf(known);
    expect(odds.fitsMemory).toBe(false);
    expect(oddsAt(odds, 5)).toMatchObject({ wumpus: 1, pit: 1, bats: 0, any: 1, fatal: 1 });
    expect(oddsAt(odds, 1).any).toBe(0);
    expect(oddsAt(odds, 9)).toMatchObject({ wumpus: 0, pit: 1 / 18, bats: 2 / 18 });
  });
});

it('names a cave that doesn’t exist', () => {
  expect(() => oddsAt(oddsOf(position().known), 21)).toThrow('There is no cave 21');
});
