import { exportDungeon } from '../../lambda/games/labyrinth/dungeon';
import { reveal } from '../../lambda/games/labyrinth/reveal';
import { english } from '../../lambda/languages/en';
import { pictureOf } from '../../lambda/screen';
import { contextWith, screenFor, VIEWPORTS } from '../alexa/apl-viewports';
import { DENSEST, labyrinthView, fullyCharted, newDungeon } from './positions';

const { landmarks } = english.labels;

function revealedView({ known, secret }) {
  const lost = { known: { ...known, outcome: 'eaten' }, secret };
  return labyrinthView(lost, { revealed: reveal(lost) });
}

/** The straight lines of an overview's path. */
function strokesOf(path: string) {
  let [x, y] = [0, 0];
  return [...path.matchAll(/([Mm])(-?\d+) ?(-?\d+)([hv])(\d+)/g)].map(
    ([, move, across, down, heading, length]) => {
      const [left, top] = [(move === 'm' ? x : 0) + +across, (move === 'm' ? y : 0) + +down];
      [x, y] = heading === 'h' ? [left + +length, top] : [left, top + +length];
      return { left, top, right: x, bottom: y };
    },
  );
}

test('a landmark is named on the map once it is found, and every one when all is revealed', () => {
  const game = newDungeon({ rows: 10 }, 3);
  const names = (view) =>
    pictureOf(view, { notebook: false, landmarks }).captions.map(({ text }) => text);
  expect(names(labyrinthView(game))).toHaveLength(Object.keys(game.known.landmarks).length);
  expect(names(labyrinthView(fullyCharted(game))).sort()).toEqual(Object.values(landmarks).sort());
  expect(names(revealedView(game))).toEqual(names(labyrinthView(fullyCharted(game))));
});

test('a revealed map has every passage, danger and gem where the export has it', () => {
  const game = newDungeon({ rows: 7 }, 2);
  const map = exportDungeon(game);
  const { cells } = pictureOf(revealedView(game), { notebook: false });
  expect(
    cells.map(({ exits, marks }) => ({
      exits: exits.map((exit) => exit[0].toUpperCase()).join(''),
      ...Object.fromEntries(
        ['otyugh', 'pit', 'thief', 'beholder'].map((mark) => [mark, marks.includes(mark)]),
      ),
      treasure: marks.filter((mark) => ['ruby', 'sapphire', 'diamond'].includes(mark)),
    })),
  ).toEqual(map.cells.map((cell) => ({ ...cell, arrows: undefined })));
  expect(cells.filter(({ marks }) => marks.includes('goal'))).toMatchObject([{ id: map.end }]);
});

test.each([false, true])('an overview has just the passages there are: wrapping %s', (wrapping) => {
  const game = newDungeon({ rows: 9, cols: 12, wrapping }, 5);
  const window = { rows: 5, cols: 7 };
  const { overview, width } = pictureOf(revealedView(game), { notebook: false, window });
  const strokes = strokesOf(overview.find(({ colour }) => colour === 'ledge').path);
  const pitch = width / 12;
  const drawn = exportDungeon(game).cells.map((_, index) => {
    const [x, y] = [pitch * ((index % 12) + 0.5), pitch * (Math.floor(index / 12) + 0.5)];
    const far = 0.45 * pitch;
    const sides = { N: [x, y - far], E: [x + far, y], S: [x, y + far], W: [x - far, y] };
    const isOnStroke = ([x, y]) =>
      strokes.some(
        ({ left, top, right, bottom }) => x >= left && x <= right && y >= top && y <= bottom,
      );
    return Object.keys(sides)
      .filter((side) => isOnStroke(sides[side]))
      .join('');
  });
  expect(drawn).toEqual(exportDungeon(game).cells.map(({ exits }) => exits));
});

test.each([
  { rows: 5, treasure: 100, arrows: 100, thieves: 10, otyughs: 5, beholders: 4 },
  { rows: 10 },
  { rows: 30 },
  { rows: 30, interconnectivity: 0, treasure: 100, otyughs: 150, pits: 150, thieves: 300 },
  DENSEST,
])('an Echo Show of any shape can reveal %j', (settings) => {
  const view = revealedView(newDungeon(settings, 1));
  for (const viewport of Object.values(VIEWPORTS)) {
    const content = { view, notebook: false, token: 't', question: 'A new dungeon?' };
    expect(screenFor(contextWith(viewport), content)).not.toBeNull();
  }
});
