import { BLANK_STATE } from '../../lambda/dialog/state';
import { viewOf } from '../../lambda/dialog/view';
import { exitsOf } from '../../lambda/games/caves';
import { notesOf } from '../../lambda/games/wumpus/coach/notebook';
import { blankKnown } from '../../lambda/games/wumpus/deal';
import { sense } from '../../lambda/games/wumpus/memory';
import { ALL_CAVES, CAVE_SYSTEMS, CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { english } from '../../lambda/languages/en';
import { pictureOf } from '../../lambda/screen';
import { terrainOf } from '../../lambda/screen/terrain';
import { byTier } from '../support/tier';
import { wumpusView, play, recklessHunt, revealedView } from './positions';

function dealt(
  cave,
  { wumpus = 20, pits = [16, 19], bats = [17, 18], system = 'dodecahedron' } = {},
) {
  return sense({
    known: blankKnown(system, cave),
    secret: { wumpus, pits, bats, lair: wumpus, luck: 1 },
  });
}
const walk = (hunt, ...caves) =>
  caves.reduce((now, cave) => play(now, { kind: 'move', cave }), hunt);
const draw = (view, notebook = false) => pictureOf(view, { notebook });
const ids = (cells) => cells.map(({ id }) => id);
const marked = ({ cells }, icon) => ids(cells.filter(({ marks }) => marks.includes(icon)));

test('a new hunt shows only the first cave and its exits, which can be pressed', () => {
  const { cells, links, panel } = draw(wumpusView(dealt(1)));
  expect(cells.map(({ id, status, press }) => [id, status, press])).toEqual([
    [1, 'here', null],
    ...[2, 5, 8].map((cave) => [cave, 'seen', { kind: 'move', cave }]),
  ]);
  expect(links.map(({ from, to }) => `${from}-${to}`)).toEqual(['1-2', '1-5', '1-8']);
  expect(panel).toMatchObject({ cave: 1, arrows: 5, here: [], outcome: null });
});

test('warnings stay where they were felt, and reach a screen reader', () => {
  const picture = draw(wumpusView(walk(dealt(1, { wumpus: 2, pits: [8, 19], bats: [6, 18] }), 5)));
  expect(picture.panel.here).toEqual(['squeak']);
  expect(english.labels.cell(picture.cells[0])).toBe(
    'Cave 1, visited. A Wumpus smell. A draft. Known exits: 2, 5, 8.',
  );
});

test('a smell from before he was startled is marked as old', () => {
  const hunt = play(walk(dealt(1, { wumpus: 2 }), 5), { kind: 'shoot', path: [6] });
  expect(marked(draw(wumpusView(hunt)), 'old-smell')).toEqual([1]);
  expect(marked(draw(wumpusView(hunt)), 'smell')).toEqual([]);
});

test('the last flight is drawn until another shot is aimed', () => {
  const hunt = play(dealt(1), { kind: 'shoot', path: [2, 3, 4] });
  const legs = (view) => {
    const { trails, cells } = draw(view);
    const caveAt = (point) => cells.find(({ x, y }) => x === point.x && y === point.y).id;
    return trails.map(({ kind, start, end }) => `${kind} ${caveAt(start)}-${caveAt(end)}`);
  };
  expect(legs(wumpusView(hunt))).toEqual(['flight 1-2', 'flight 2-3', 'flight 3-4']);
  expect(legs(wumpusView(hunt, { aim: { count: 3, path: [8, 13] } }))).toEqual([
    'aim 1-8',
    'aim 8-13',
  ]);
});

test('only the lattice has one-way tunnels, and they point away from the player', () => {
  for (const system of CAVE_SYSTEMS) {
    const { links } = draw(wumpusView(dealt(1, { system })));
    const oneWay = links.filter(({ kind }) => kind === 'one-way').map(({ from, to }) => [from, to]);
    expect(oneWay).toEqual(system === 'lattice' ? [4, 5, 8].map((to) => [1, to]) : []);
  }
});

test('the notebook marks safe and suspect caves only on request', () => {
  const view = wumpusView(walk(dealt(1, { pits: [4, 19] }), 5));
  expect(marked(draw(view, true), 'safe')).toEqual([2, 8]);
  expect(marked(draw(view, true), 'suspect')).toEqual([4, 6]);
  expect([...marked(draw(view), 'safe'), ...marked(draw(view), 'suspect')]).toEqual([]);
});

test('a loss shows only what killed the player, until the reveal', () => {
  const hunt = walk(dealt(1, { pits: [2, 19] }), 2);
  const hazards = (view) => ['wumpus', 'pit', 'bats'].map((icon) => marked(draw(view), icon));
  expect(hazards(wumpusView(hunt))).toEqual([[], [2], []]);
  expect(hazards(revealedView(hunt))).toEqual([[20], [2, 19], [17, 18]]);
  expect(ids(draw(revealedView(hunt)).cells)).toEqual(ALL_CAVES);
});

describe.each(CAVE_SYSTEMS)('in random games in the %s', (system) => {
  const positions = Array.from({ length: byTier(10, 25) }, (_, seed) =>
    recklessHunt(system, seed),
  ).flat();
  const exits = (cave) => exitsOf(CAVE_TABLES[system], cave);

  test('just the caves that the player has heard of are drawn, and just the exits press', () => {
    for (const hunt of positions) {
      const { visited, flight, roosts, cave, outcome } = hunt.known;
      const heardOf = [cave, ...visited, ...visited.flatMap(exits), ...flight, ...roosts];
      const { cells } = draw(wumpusView(hunt));
      expect(ALL_CAVES.filter((each) => heardOf.includes(each))).toEqual(ids(cells));
      expect(ids(cells.filter(({ press }) => press))).toEqual(outcome ? [] : exits(cave));
    }
  });

  test('no mark is false, and every picture is plain JSON that can be drawn', () => {
    for (const hunt of positions) {
      const { wumpus, pits, bats } = hunt.secret;
      const picture = draw(wumpusView(hunt), true);
      expect(pits).toEqual(expect.arrayContaining(marked(picture, 'pit')));
      expect(bats).toEqual(expect.arrayContaining(marked(picture, 'bats')));
      expect([wumpus]).toEqual(
        expect.arrayContaining([...marked(picture, 'wumpus'), ...marked(picture, 'dead-wumpus')]),
      );
      expect(
        marked(picture, 'safe').filter((cave) => [wumpus, ...pits, ...bats].includes(cave)),
      ).toEqual([]);
      expect(JSON.parse(JSON.stringify(picture))).toEqual(picture);
      expect(JSON.stringify(terrainOf(picture))).not.toMatch(/NaN|undefined/);
    }
  });
});

test('worlds that seem the same to the player give the same picture, even after a loss', () => {
  const worlds = [
    { wumpus: 20, pits: [4, 19], bats: [17, 18] },
    { wumpus: 11, pits: [4, 13], bats: [12, 16] },
  ];
  for (const route of [[], [5], [5, 4]]) {
    const [one, other] = worlds.map((secret) => {
      const wumpus = { ...walk(dealt(1, secret), ...route), aim: null, revealed: false };
      return viewOf({ ...BLANK_STATE, wumpus });
    });
    for (const notebook of [false, true])
      expect(draw(one, notebook)).toEqual(draw(other, notebook));
  }
});

test('of the one-way tunnels, only those that lead out of the present cave are lit', () => {
  const { links } = draw(wumpusView(walk(dealt(1, { system: 'lattice', bats: [14, 18] }), 4)));
  const lit = (isLit) =>
    links.filter((link) => link.lit === isLit).map(({ from, to }) => [from, to]);
  expect(lit(true)).toEqual([
    [4, 3],
    [4, 7],
    [4, 8],
  ]);
  expect(lit(false)).toContainEqual([1, 4]);
});

test('the notebook marks the caves that its words name for the Wumpus, with no fresh smell', () => {
  const smelled = walk(dealt(1, { wumpus: 10 }), 2);
  const naps = [...smelled.known.naps, { smelled: [], unsmelled: [2], empty: [2], bumped: null }];
  const known = { ...smelled.known, warnings: [], naps };
  const named = notesOf(known).wumpus.map(({ cave }) => cave);
  expect(named.sort((a, b) => a - b)).toEqual([4, 9, 11, 12]);
  expect(marked(draw(wumpusView({ ...smelled, known }), true), 'suspect')).toEqual(named);
});
