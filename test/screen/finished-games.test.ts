import { reveal } from '../../lambda/games/labyrinth/reveal';
import { ALL_CAVES } from '../../lambda/games/wumpus/systems';
import { pictureOf } from '../../lambda/screen';
import { contextWith, screenFor, VIEWPORTS } from '../alexa/apl-viewports';
import { drawn } from '../games/labyrinth/fixtures';
import { labyrinthView, recklessHunt, revealedView } from './positions';

test('a round screen draws back to show every cave of a finished hunt', () => {
  const view = revealedView(recklessHunt('dodecahedron', 1).at(-1));
  const content = { view, notebook: false, token: 't', question: 'Another hunt?' };
  const { pieces } = screenFor(contextWith(VIEWPORTS.round), content).datasources.map;
  const texts = pieces.map(([, , , , , text]) => text);
  expect(ALL_CAVES.filter((cave) => !texts.includes(`${cave}`))).toEqual([]);
});

test("a dungeon's overview marks the Otyughs that are alive, and no dead one", () => {
  const { known, secret } = drawn('@-M-M-M-E');
  const lost = { known: { ...known, outcome: 'eaten' }, secret };
  const revealed = reveal(lost);
  const states = { 1: 'dead', 2: 'injured', 3: 'healthy' };
  const cells = revealed.cells.map((cell, at) => ({ ...cell, otyugh: states[at] ?? cell.otyugh }));
  const { markers, width } = pictureOf(labyrinthView(lost, { revealed: { ...revealed, cells } }), {
    notebook: false,
    window: { rows: 3, cols: 3 },
  });
  const columnOf = ({ x }) => Math.floor((x * known.settings.cols) / width);
  expect(markers.filter(({ icon }) => icon === 'otyugh').map(columnOf)).toEqual([2, 3]);
});
