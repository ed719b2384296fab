import { here, isVisited, visitedPlaces } from '../../lambda/games/labyrinth/chart';
import { cellAt } from '../../lambda/games/labyrinth/dungeon';
import { crossesEdge, neighbour } from '../../lambda/games/labyrinth/grid';
import { mapLayer, valueAt } from '../../lambda/games/labyrinth/layer';
import { labels } from '../../lambda/languages/de/labels';
import { pictureOf } from '../../lambda/screen';
import { distance } from '../../lambda/screen/geometry';
import { CELL_SIZE, widthOf } from '../../lambda/screen/picture';
import { act, labyrinthView, dungeonWalk, fullyCharted, newDungeon, standingAt } from './positions';

const draw = (labyrinth, window?, more?) =>
  pictureOf(labyrinthView(labyrinth, more), { notebook: false, window });
const sorted = (values) => [...new Set(values)].sort();

describe.each([false, true])('on random walks with wrapping %s', (wrapping) => {
  const settings = { rows: 6, cols: 9, wrapping, thieves: 5, beholders: 3 };
  const positions = [1, 2, 3, 4, 5, 6].flatMap((seed) =>
    dungeonWalk(newDungeon(settings, seed), seed, 50),
  );

  test('just the visited locations and their neighbours are drawn, and the neighbours are bare', () => {
    for (const game of positions) {
      const discovered = visitedPlaces(game.known).flatMap(({ index, exits }) => [
        index,
        ...exits.map((way) => neighbour(game.known.settings, index, way)),
      ]);
      const cells = draw(game).cells.filter(({ kind }) => kind !== 'edge');
      expect(sorted(cells.map(({ id }) => id))).toEqual(sorted(discovered));
      const unvisited = cells.filter(({ id }) => !isVisited(game.known, id));
      expect(unvisited.filter(({ kind, marks }) => kind !== 'unknown' || marks.length > 0)).toEqual(
        [],
      );
    }
  });

  test('each exit can be pressed beside the player, even through the smallest window', () => {
    for (const game of positions) {
      const { cells, player } = draw(game, { rows: 3, cols: 3 });
      const beside = cells.filter((cell) => cell.press && distance(cell, player) < 1.5 * CELL_SIZE);
      const exits = game.known.outcome ? [] : here(game.known).exits;
      expect(beside.map(({ press }) => press.direction).sort()).toEqual([...exits].sort());
    }
  });

  test('thieves and the Beholder are drawn where they were met', () => {
    const marked = (game, icon) =>
      draw(game)
        .cells.filter(({ marks }) => marks.includes(icon))
        .map(({ id }) => id);
    const fights = positions.filter(({ known }) => known.combat);
    expect(fights.length).toBeGreaterThan(0);
    for (const game of fights) expect(marked(game, 'beholder')).toEqual([game.known.position]);
    for (const game of positions) {
      const met = visitedPlaces(game.known)
        .map(({ index }) => index)
        .filter((index) => cellAt(game.secret, index).thief);
      expect(marked(game, 'thief')).toEqual(met);
    }
  });
});

test('worlds that seem the same to the player give the same picture', () => {
  const world = newDungeon({ rows: 12, beholders: 0 }, 4);
  const walked = dungeonWalk(world, 4, 6);
  const { known } = walked.at(-1);
  const near = (indexes) =>
    indexes.flatMap((index) => [
      index,
      ...cellAt(world.secret, index).exits.map((way) => neighbour(known.settings, index, way)),
    ]);
  const sensed = near(near(visitedPlaces(known).map(({ index }) => index)));
  const emptied = (layer) =>
    mapLayer(layer, (_, index) => (sensed.includes(index) ? valueAt(layer, index) : 0));
  const secret = {
    ...world.secret,
    dangers: emptied(world.secret.dangers),
    items: emptied(world.secret.items),
  };
  expect(secret.dangers).not.toBe(world.secret.dangers);
  expect(dungeonWalk({ ...world, secret }, 4, 6).map((game) => draw(game))).toEqual(
    walked.map((game) => draw(game)),
  );
});

test('a window keeps the player in its middle, or as near as the edges allow', () => {
  const charted = fullyCharted(newDungeon({ rows: 12 }, 1));
  const shown = (position) => {
    const { cells } = draw(standingAt(charted, position), { rows: 5, cols: 7 });
    return [cells[0].row, cells[0].col, cells.at(-1).row, cells.at(-1).col, cells.length];
  };
  expect(shown(0)).toEqual([1, 1, 5, 7, 35]);
  expect(shown(5 * 12 + 5)).toEqual([4, 3, 8, 9, 35]);
  expect(shown(143)).toEqual([8, 6, 12, 12, 35]);
});

test('a passage that wraps is drawn at both edges, and any other once', () => {
  const game = fullyCharted(newDungeon({ rows: 5, wrapping: true, interconnectivity: 12 }, 2));
  const ends = visitedPlaces(game.known).flatMap(({ index, exits }) =>
    exits.map((way) => crossesEdge(game.known.settings, index, way)),
  );
  const count = (kind) => draw(game).links.filter((link) => link.kind === kind).length;
  expect(count('wrapping')).toBeGreaterThan(0);
  expect(count('wrapping')).toBe(ends.filter((wraps) => wraps).length);
  expect(count('two-way')).toBe(ends.filter((wraps) => !wraps).length / 2);
});

test('the panel lists what lies here until it is picked up', () => {
  const game = newDungeon({ treasure: 100, arrows: 100 }, 1);
  const { treasure, arrows } = here(game.known);
  const loot = [...treasure, ...Array(arrows).fill('arrow')];
  expect(draw(game).panel.here).toEqual(['start', ...loot]);
  const { panel } = draw(act(game, { kind: 'pick-up', what: 'everything' }));
  expect(panel).toMatchObject({
    here: ['start'],
    arrows: 3 + arrows,
    treasure: { [treasure[0]]: 1 },
  });
});

test('an aim points the way that the arrow will leave', () => {
  const { trails, player } = draw(newDungeon({}, 1), undefined, {
    aim: { direction: 'south', distance: 4 },
  });
  expect(trails).toMatchObject([{ kind: 'aim', start: player, end: { x: player.x } }]);
  expect(trails[0].end.y).toBeGreaterThan(player.y);
});

test("a landmark's name hides no passage and no other name, and few are left out", () => {
  let [named, found] = [0, 0];
  for (let seed = 0; seed < 20; seed++) {
    const view = labyrinthView(
      fullyCharted(newDungeon({ rows: 10, cols: 10, interconnectivity: 20 }, seed)),
    );
    const { captions, links, cells } = pictureOf(view, {
      notebook: false,
      landmarks: labels.landmarks,
    });
    for (const name of captions) {
      const covers = (x, reach = 10) => Math.abs(x - name.x) < widthOf(name) / 2 + reach;
      const crossing = links.filter(({ start, end }) => (start.y - name.y) * (end.y - name.y) < 0);
      expect(crossing.filter(({ start }) => covers(start.x))).toEqual([]);
      const beside = captions.filter(
        (other) => other.y === name.y && covers(other.x, widthOf(other) / 2),
      );
      expect(beside).toEqual([name]);
    }
    named += captions.length;
    found += cells.filter(({ landmark }) => landmark).length;
  }
  expect(named / found).toBeGreaterThan(0.9);
});
