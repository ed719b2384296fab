import { ALL_CAVES, CAVE_SYSTEMS } from '../../lambda/games/wumpus/systems';
import {
  DENSEST,
  labyrinthView,
  exploredHunt,
  fullyCharted,
  wumpusView,
  newDungeon,
  recklessHunt,
  revealedView,
  standingAt,
} from '../screen/positions';
import { contextWith, screenFor, VIEWPORTS } from './apl-viewports';

const scene = (view = wumpusView(exploredHunt('dodecahedron', 1, 0)), more = {}) => ({
  view,
  notebook: false,
  token: 'labyrinth-1z141z3',
  question: 'Move or shoot?',
  ...more,
});
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));
const densest = fullyCharted(newDungeon(DENSEST, 1));

describe('which devices get a screen', () => {
  test.each(['1.1', '1.4', '1.10', '2.0', '2022.1', '2024.3'])('APL %s does', (version) => {
    expect(screenFor(contextWith(VIEWPORTS.medium, version), scene())).toMatchObject({
      type: 'Alexa.Presentation.APL.RenderDocument',
      token: 'labyrinth-1z141z3',
      document: { version: '1.1' },
    });
  });

  test.each(['1.0', '1', '0.10', '', 'latest', '1.x', 1.4, null])('APL %p does not', (version) => {
    expect(screenFor(contextWith(VIEWPORTS.medium, version), scene())).toBeNull();
  });

  const listing = (supportedInterfaces) => ({
    System: { device: { supportedInterfaces } },
    Viewport: VIEWPORTS.medium,
  });
  test.each([
    undefined,
    'context',
    { System: {} },
    listing({}),
    listing({ Display: { templateVersion: '1.0' } }),
    listing({ 'Alexa.Presentation.APL': {} }),
  ])('nor does the context %j', (context) => {
    expect(screenFor(context, scene())).toBeNull();
  });

  test.each([undefined, null, 'wide', {}, { pixelWidth: 0, pixelHeight: 'tall' }])(
    'the viewport %j is taken for an ordinary landscape screen',
    (viewport) => {
      expect(screenFor(contextWith(viewport), scene())).toEqual(
        screenFor(contextWith(VIEWPORTS.large), scene()),
      );
    },
  );
});

describe.each(Object.entries(VIEWPORTS))('on the %s screen', (_, viewport) => {
  // Each ampersand is escaped, so no question takes more room.
  const sizeOf = (view) => {
    const directive = screenFor(
      contextWith(viewport),
      scene(view, { question: '&'.repeat(5000), notebook: true }),
    );
    expect(directive).not.toBeNull();
    return bytesOf(directive);
  };

  test('the densest dungeon, fully explored, takes under 14,000 bytes', () => {
    for (let position = 0; position < 900; position += 31) {
      expect(sizeOf(labyrinthView(standingAt(densest, position)))).toBeLessThan(14_000);
    }
  });

  test('so does the busiest hunt that can be drawn', () => {
    const hunt = exploredHunt('lattice', 1, 0);
    const naps = [{ ...hunt.known.naps[0], smelled: ALL_CAVES }, ...hunt.known.naps];
    const [drafts, squeaks] = [ALL_CAVES.slice(0, 6), ALL_CAVES.slice(6, 12)];
    const ending = { outcome: 'eaten', flight: [1, 5, 9, 13, 17, 4] };
    const known = { ...hunt.known, visited: ALL_CAVES, drafts, squeaks, naps, ...ending };
    expect(sizeOf(revealedView({ ...hunt, known }))).toBeLessThan(14_000);
  });

  test.each(CAVE_SYSTEMS)('so does the %s, explored and revealed', (system) => {
    for (const seed of [1, 2, 3, 4]) {
      const hunt = exploredHunt(system, seed, 80);
      const aim = { count: 5, path: [1, 11, 2, 13, 20] };
      expect(sizeOf(wumpusView(hunt, { aim }))).toBeLessThan(14_000);
      expect(sizeOf(revealedView(recklessHunt(system, seed, hunt).at(-1)))).toBeLessThan(14_000);
    }
  });
});
