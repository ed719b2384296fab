import { LONGEST_PATH, tunnelsOf } from '../../caves';
import { tableOf } from '../../levels/map';
import { shotRefusal } from '../shooting';
import type { Known } from '../state';

/** The caves to go through, leaving out the one that the player stands in. */
export type Route = readonly number[];

function spread(known: Known, firstSteps: readonly number[]): Map<number, Route> {
  const routes = new Map<number, Route>([[known.cave, []]]);
  for (const [cave, route] of routes) {
    if (!known.visited.includes(cave)) continue;
    for (const exit of cave === known.cave ? firstSteps : tunnelsOf(tableOf(known), cave)) {
      if (!routes.has(exit)) routes.set(exit, [...route, exit]);
    }
  }
  return routes;
}

/** The shortest way through explored caves to each cave that has one, nearest first. */
export function routesFrom(known: Known): Map<number, Route> {
  return spread(known, known.exits);
}

/** The shortest path by which an arrow may reach `target` through explored caves. */
export function arrowPath(known: Known, target: number): Route | null {
  const roundabout = known.exits.filter((exit) => known.visited.includes(exit));
  const paths = [known.exits, roundabout].map((first) => spread(known, first).get(target) ?? []);
  const flies = (path: Route): boolean =>
    path.length <= LONGEST_PATH && shotRefusal(known, path) === null;
  return paths.find(flies) ?? null;
}
