import { exitsOf } from '../../lambda/games/caves';
import { ALL_CAVES, CAVE_SYSTEMS, CAVE_TABLES } from '../../lambda/games/wumpus/systems';
import {
  HUNT_HEIGHT,
  HUNT_WIDTH,
  placeOf,
  tunnelBetween,
} from '../../lambda/screen/cave-positions';
import { along, bearingOf, distance } from '../../lambda/screen/geometry';
import { CAVE_RADIUS, CELL_SIZE } from '../../lambda/screen/picture';

const SHARES = Array.from({ length: 51 }, (_, step) => step / 50);

describe.each(CAVE_SYSTEMS)('the layout of the %s', (system) => {
  const at = (cave) => placeOf(system, cave);
  const tunnels = ALL_CAVES.flatMap((from) =>
    exitsOf(CAVE_TABLES[system], from).map((to) => ({
      from,
      to,
      curve: tunnelBetween(system, from, to),
    })),
  );

  test('keeps caves a whole cell apart', () => {
    const gaps = ALL_CAVES.flatMap((a) => ALL_CAVES.slice(a).map((b) => distance(at(a), at(b))));
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(CELL_SIZE);
  });

  test('keeps every cave and tunnel inside the picture', () => {
    const points = tunnels.flatMap(({ curve }) => SHARES.map((share) => along(curve, share)));
    const margins = points.flatMap(({ x, y }) => [x, y, HUNT_WIDTH - x, HUNT_HEIGHT - y]);
    expect(Math.min(...margins)).toBeGreaterThanOrEqual(CELL_SIZE / 2);
  });

  test('runs no tunnel through or against an unrelated cave', () => {
    const grazes = tunnels.flatMap(({ from, to, curve }) =>
      ALL_CAVES.filter((cave) => cave !== from && cave !== to)
        .filter((cave) =>
          SHARES.some((share) => distance(along(curve, share), at(cave)) < CAVE_RADIUS + 16),
        )
        .map((cave) => `${from}-${to} meets ${cave}`),
    );
    expect(grazes).toEqual([]);
  });

  test('draws a tunnel on the same line from either end', () => {
    for (const { from, to, curve } of tunnels) {
      const back = tunnelBetween(system, to, from);
      expect(distance(along(curve, 0.5), along(back, 0.5))).toBeLessThan(2);
    }
  });
});

test('no two tunnels of the torus leave a cave so close together that they merge', () => {
  const angles = ALL_CAVES.flatMap((cave) => {
    const bearings = exitsOf(CAVE_TABLES.torus, cave).map((to) => {
      const curve = tunnelBetween('torus', cave, to);
      return bearingOf(curve.start, along(curve, 0.2));
    });
    return bearings.map((each, at) => 180 - Math.abs(Math.abs(each - bearings.at(at - 1)!) - 180));
  });
  expect(Math.min(...angles)).toBeGreaterThan(30);
});
