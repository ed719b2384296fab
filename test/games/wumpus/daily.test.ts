import { digest } from '../../../lambda/games/random';
import { dailyNumber, dealDaily, weekdayOf } from '../../../lambda/games/wumpus/daily';
import { start } from '../../../lambda/games/wumpus/deal';
import { needsNoGuess, ORDERS } from './fairness';
import { position, seeds } from './fixtures';

const dayOf = (date) => Date.parse(date) / 86_400_000;
const MONDAY = dayOf('2027-01-04');
const weeks = seeds(26).map((week) => seeds(7).map((day) => dealDaily(MONDAY + week * 7 + day)));

test('every daily is fair, in any order of exploring', () => {
  const unfair = weeks.flat().filter((hunt) => !ORDERS.every((by) => needsNoGuess(hunt, by)));
  expect(unfair).toEqual([]);
});

test('the check of fairness refuses a warning at the start, and a forced guess', () => {
  expect(needsNoGuess(position({ pits: [2, 16] }), ORDERS[0])).toBe(false);
  // Every way on from cave 1 ends at a warning.
  expect(needsNoGuess(position({ pits: [3, 4], bats: [7, 17] }), ORDERS[0])).toBe(false);
  const quiet = seeds(300).map((seed) => start('dodecahedron', seed, true));
  const share = quiet.filter((hunt) => needsNoGuess(hunt, ORDERS[0])).length / quiet.length;
  expect(share).toBeGreaterThan(0.7);
  expect(share).toBeLessThan(0.9);
});

test('par never falls from Monday to Sunday, and at least doubles', () => {
  expect([MONDAY, MONDAY + 6, -4].map(weekdayOf)).toEqual([0, 6, 6]);
  for (const pars of weeks.map((week) => week.map(({ par }) => par))) {
    expect(pars).toEqual([...pars].sort((a, b) => a - b));
    expect(pars[6]).toBeGreaterThan(2 * pars[0]);
  }
});

test('each day has a deal of its own, which no change to the code may alter', () => {
  const deals = weeks
    .flat()
    .map(({ known, secret, par }) => JSON.stringify([known.cave, secret, par]));
  expect(new Set(deals).size).toBe(deals.length);
  expect(digest(deals.join())).toBe(245_581_441);
  expect(dailyNumber(dayOf('2020-01-01'))).toBe(1);
});
