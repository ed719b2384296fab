import { parse, safeParse } from 'valibot';
import { advise } from '../../../lambda/games/labyrinth/coach/coach';
import { summarise } from '../../../lambda/games/labyrinth/coach/notebook';
import { layerOf, valueAt, withValue } from '../../../lambda/games/labyrinth/layer';
import { labyrinthSchema, settingsSchema } from '../../../lambda/games/labyrinth/schema';
import { PRESETS } from '../../../lambda/games/labyrinth/settings';
import { restart } from '../../../lambda/games/labyrinth/start';
import { createDice } from '../../../lambda/games/random';
import { textMap } from '../../../lambda/screen/text-map';
import { byTier } from '../../support/tier';
import { drawn, dungeon, seeds, wander } from './fixtures';

const { known, secret } = drawn('@-o-o-E');

describe('a layer', () => {
  it('holds each value from 0 to 63 in one byte of JSON, by a code that must never change', () => {
    const layer = layerOf(seeds(64));
    expect(JSON.stringify(layer)).toBe(
      '"0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_`abcdefghijklmnop"',
    );
    expect(seeds(64).map((index) => valueAt(layer, index))).toEqual(seeds(64));
  });
});

describe('a saved labyrinth', () => {
  it.each([
    ['a position off the grid', { position: 96 }, {}],
    ['no health while playing', { health: 0 }, {}],
    ['negative arrows', { arrows: -1 }, {}],
    ['another size', { settings: { ...known.settings, rows: 7 } }, {}],
    [
      'a charted passage that is not there',
      { chart: { ...known.chart, exits: withValue(known.chart.exits, 1, 15) } },
      {},
    ],
    ['an end off the grid', {}, { end: 96 }],
    ['a Beholder off the grid', {}, { beholders: [{ lair: 1, position: 96, health: 8 }] }],
    ['a short layer', {}, { items: '000' }],
    ['a stray character', {}, { dangers: secret.dangers.replace('0', 'é') }],
    ['a location with no exit', {}, { exits: withValue(secret.exits, 2, 0) }],
    ['a one-way passage', {}, { exits: withValue(secret.exits, 2, 8) }],
  ])('is refused with %s', (_, knownEdits, secretEdits) => {
    const edited = { known: { ...known, ...knownEdits }, secret: { ...secret, ...secretEdits } };
    expect(safeParse(labyrinthSchema, edited).success).toBe(false);
  });

  it('is refused with a passage over the edge of a grid that does not wrap', () => {
    const wrapped = dungeon({ rows: 6, wrapping: true, interconnectivity: 37 }, 1);
    const settings = { ...wrapped.known.settings, wrapping: false };
    expect(
      safeParse(labyrinthSchema, { ...wrapped, known: { ...wrapped.known, settings } }).success,
    ).toBe(false);
  });

  it('senses an edited position afresh', () => {
    const edited = { known: { ...known, position: 2, combat: { beholderHealth: 3 } }, secret };
    expect(parse(labyrinthSchema, edited).known).toMatchObject({
      warnings: ['strong-smell'],
      combat: null,
    });
  });

  it('plays on, and saves again, after any damage that it lets through', () => {
    let accepted = 0;
    for (const seed of seeds(byTier(80, 400))) {
      const dice = createDice(seed);
      const game = [...wander(dungeon({ rows: 4, beholders: 2 }, seed % 20), seed, 3)].at(-1)!;
      const text = JSON.stringify({ known: game.known, secret: game.secret });
      const damaged = text.replace(/(?<=":)\d+|(?<=":")[^"]{16}(?=")/g, (found) => {
        if (dice.below(found.length === 16 ? 4 : 30) !== 0) return found;
        return found.length === 16
          ? layerOf(seeds(16).map(() => dice.below(32)))
          : `${dice.below(12)}`;
      });
      const parsed = safeParse(labyrinthSchema, JSON.parse(damaged));
      if (!parsed.success) continue;
      accepted++;
      for (const each of [
        parsed.output,
        restart(parsed.output),
        ...wander(parsed.output, seed, 8),
      ]) {
        expect(() => [
          advise(each.known),
          summarise(each.known),
          textMap(each.known),
        ]).not.toThrow();
        expect(safeParse(labyrinthSchema, each).success).toBe(true);
      }
    }
    expect(accepted).toBeGreaterThan(byTier(20, 100));
  });
});

describe('saved settings', () => {
  it('are read back, unless out of range', () => {
    expect(parse(settingsSchema, PRESETS.large)).toEqual(PRESETS.large);
    for (const edit of [{ rows: 31 }, { otyughs: 0 }, { treasure: 1.5 }, { wrapping: 'yes' }]) {
      expect(safeParse(settingsSchema, { ...PRESETS.large, ...edit }).success).toBe(false);
    }
  });
});
