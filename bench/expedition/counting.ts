import { neighbours, quietRoute } from '../../lambda/games/expedition/coach/recall';
import { arrowPath, routesFrom } from '../../lambda/games/expedition/coach/routes';
import { planOf } from '../../lambda/games/expedition/depths';
import type { Command, Known } from '../../lambda/games/expedition/state';
import type { Dice } from '../../lambda/games/random';
import type { Bot } from './careful';

/** Of the unexplored caves within reach, one that the most of `warned` border. */
function mostNamed(known: Known, warned: readonly number[], dice: Dice): number | undefined {
  const mentions = (cave: number): number =>
    neighbours(known, cave).filter((from) => warned.includes(from)).length;
  return dice
    .shuffle([...routesFrom(known).keys()])
    .filter((cave) => ![...known.visited, ...known.probed].includes(cave))
    .sort((a, b) => mentions(b) - mentions(a))[0];
}

/**
 * Reasons about nothing. It takes quiet tunnels, and when none is left goes by the suspect that is
 * named most often: it walks to the stolen thing's, rides the bats' at a chasm, and shoots the smell's.
 */
export function countingBot(dice: Dice, rescues: boolean): Bot {
  let prey: number | undefined;
  return (known): Command => {
    if (prey === undefined && quietRoute(known)) return { kind: 'explore' };
    const routes = routesFrom(known);
    const walkTo = (cave = 0): Command => ({ kind: 'walk', route: routes.get(cave) ?? [] });
    if (rescues && known.thingHeardIn.length > 0 && prey === undefined) {
      return walkTo(mostNamed(known, known.thingHeardIn, dice));
    }
    if (known.warned.smell.length === 0) {
      const ferry = planOf(known.depth).chasm ? known.warned.bats : [];
      return walkTo(mostNamed(known, ferry, dice));
    }
    const target = (prey ??= mostNamed(known, known.warned.smell, dice)) ?? 0;
    const path = arrowPath(known, target);
    if (path !== null) {
      prey = undefined;
      return { kind: 'shoot', path };
    }
    const way = routes.get(target) ?? [];
    const back = known.exits.find((exit) => known.visited.includes(exit));
    return walkTo(way.length > 1 ? way[0] : back);
  };
}
