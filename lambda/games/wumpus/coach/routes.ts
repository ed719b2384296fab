import { exitsOf } from '../../caves';
import type { Known } from '../state';
import { tableOf } from '../systems';
import { oddsAt } from './odds';
import type { Odds } from './odds';

/** The caves to walk through, leaving out the one that the player stands in. */
export type Route = readonly number[];

/**
 * The shortest route to each cave that can be entered by way of visited, certainly safe caves,
 * nearest first. The player's own cave comes first, with an empty route. A route's last cave may
 * be dangerous.
 */
export function routesFrom(known: Known, odds: Odds): Map<number, Route> {
  const routes = new Map<number, Route>([[known.cave, []]]);
  for (const [cave, route] of routes) {
    const passable = known.visited.includes(cave) && oddsAt(odds, cave).any === 0;
    if (!passable && cave !== known.cave) continue;
    for (const exit of exitsOf(tableOf(known), cave)) {
      if (!routes.has(exit)) routes.set(exit, [...route, exit]);
    }
  }
  return routes;
}
