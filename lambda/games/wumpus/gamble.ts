import type { Advice } from './advice';
import { CAVE_TABLES } from './caves';
import { oddsAt } from './odds';
import type { Odds } from './odds';
import type { Route } from './routes';
import { pathsFrom } from './shots';
import type { Known } from './state';
import { chanceOfMove } from './trail';

export function bestGamble(known: Known, odds: Odds, routes: ReadonlyMap<number, Route>): Advice {
  const table = CAVE_TABLES[known.system];
  const options: { advice: Advice; worth: number }[] = [];
  for (const [cave, route] of routes) {
    const { any, fatal, carried } = oddsAt(odds, cave);
    if (any > 0 && route.length > 0) {
      const death = fatal + carried / 8;
      const reason = { kind: 'least-risk', cave, death, bats: carried } as const;
      options.push({ advice: { kind: 'walk', route, reason }, worth: (1 - death) * 0.9 });
      continue;
    }
    if (route.length > 0 && !odds.fitsMemory) continue;
    for (const path of pathsFrom(table, cave)) {
      let [hit, eaten] = [0, 0];
      for (const { cave: at, wumpus } of odds.caves) {
        if (path.includes(at)) hit += wumpus;
        else eaten += wumpus * chanceOfMove(table, at, cave);
      }
      if (hit === 0) continue;
      const advice: Advice =
        route.length === 0
          ? { kind: 'shoot', path, reason: { kind: 'best-chance', hit, eaten } }
          : { kind: 'walk', route, reason: { kind: 'better-shot', cave, hit, eaten } };
      options.push({ advice, worth: hit + (1 - hit - eaten) * (known.arrows > 1 ? 0.88 : 0) });
    }
  }
  return options.reduce((best, option) => (option.worth > best.worth ? option : best)).advice;
}
