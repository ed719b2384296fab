import { exitsOf } from '../../lambda/games/caves';
import { ALL_CAVES, CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import { placeOf, tunnelBetween } from '../../lambda/screen/cave-positions';
import { along, distance, towards } from '../../lambda/screen/geometry';
import { markersOf } from '../../lambda/screen/markers';
import { CAVE_RADIUS } from '../../lambda/screen/picture';

const HERE = { id: 1, x: 0, y: 0, status: 'here', press: null, exits: [] };

test.each([
  ['numbered', ['smell', 'draft', 'squeak', 'suspect']],
  ['tunnel', ['strong-smell', 'draft', 'growl']],
  ['cave', ['player', 'faint-smell', 'draft', 'growl', 'start', 'ruby', 'diamond', 'arrow']],
])('no badge on a %s place covers another', (kind, marks) => {
  const badges = markersOf([{ ...HERE, kind, marks }], []).filter(({ icon }) => icon !== 'player');
  const gaps = badges.flatMap((a, at) => badges.slice(at + 1).map((b) => distance(a, b) / a.size));
  expect(Math.min(...gaps)).toBeGreaterThan(0.95);
});

test("the Beholder's eye sits on none of four passages", () => {
  const links = [0, 90, 180, 270].map((bearing, at) => ({
    from: 1,
    to: 2 + at,
    start: HERE,
    via: null,
    end: towards(HERE, bearing, 100),
  }));
  const [eye] = markersOf([{ ...HERE, kind: 'cave', marks: ['growl'] }], links);
  expect(Math.min(Math.abs(eye.x), Math.abs(eye.y))).toBeGreaterThan(eye.size / 2 + 4);
});

test("warnings leave the lattice's arrowheads clear", () => {
  const links = ALL_CAVES.flatMap((from) =>
    exitsOf(CAVE_TABLES.lattice, from).map((to) => ({
      from,
      to,
      ...tunnelBetween('lattice', from, to),
    })),
  );
  const heads = links.map((link) =>
    Array.from({ length: 101 }, (_, step) => along(link, step / 100)).findLast(
      (point) => distance(point, link.end) > CAVE_RADIUS + 6,
    ),
  );
  const cells = ALL_CAVES.map((id) => ({
    ...HERE,
    id,
    kind: 'numbered',
    ...placeOf('lattice', id),
    marks: ['smell', 'draft', 'squeak'],
  }));
  const gaps = markersOf(cells, links).flatMap((badge) => heads.map((at) => distance(badge, at)));
  expect(Math.min(...gaps)).toBeGreaterThan(16);
});
