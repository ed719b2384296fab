import * as v from 'valibot';
import { ALL_CAVES, CAVE_SYSTEMS } from '../../../lambda/games/wumpus/systems';
import { huntSchema } from '../../../lambda/games/wumpus/schema';
import { byTier } from '../../support/tier';
import { position, ramble, seeds } from './fixtures';

it.each(CAVE_SYSTEMS)('gives back every state of the %s unchanged from JSON', (system) => {
  const hunts = seeds(byTier(9, 30)).flatMap(
    (seed) => ramble(system, seed, 60, seed % 3 === 0).hunts,
  );
  expect(hunts.some(({ known }) => known.outcome !== null)).toBe(true);
  for (const hunt of hunts) {
    expect(v.parse(huntSchema, JSON.parse(JSON.stringify(hunt)))).toEqual(hunt);
  }
});

it('fills in a position that names only the cave, the arrows and the hazards', () => {
  const secret = { wumpus: 2, pits: [5, 6], bats: [11, 12] };
  expect(v.parse(huntSchema, { known: { cave: 1, arrows: 3 }, secret })).toEqual(
    position({ arrows: 3, ...secret }),
  );
});

it('senses the warnings afresh when a hazard has been moved', () => {
  const { known, secret } = position({ wumpus: 2 });
  const edited = { known, secret: { ...secret, wumpus: 20, pits: [8, 16] } };
  expect(v.parse(huntSchema, edited).known.warnings).toEqual(['draft']);
});

it.each<['known' | 'secret', object]>([
  ['known', { cave: 0 }],
  ['known', { cave: '1' }],
  ['known', { arrows: 0 }],
  ['known', { arrows: 1.5 }],
  ['known', { outcome: 'bored' }],
  ['known', { system: 'cube' }],
  ['known', { naps: [] }],
  ['known', { visited: Array(21).fill(1) }],
  ['secret', { wumpus: 21 }],
  ['secret', { pits: 3 }],
  ['secret', { bats: ALL_CAVES }],
  ['secret', { luck: -1 }],
])('refuses %s with %j', (part, edit) => {
  const hunt = position();
  expect(v.is(huntSchema, { ...hunt, [part]: { ...hunt[part], ...edit } })).toBe(false);
});
