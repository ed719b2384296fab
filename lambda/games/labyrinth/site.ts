import { createDice } from '../random';
import type { Dice } from '../random';
import { areaOf } from './grid';
import { carve, cavesOf, hollowOut, isCave, survey } from './maze';
import type { Maze } from './maze';
import type { Settings } from './state';

export const SHORTEST_ROUTE = 5;

/** An empty maze, with a start and an end. */
export interface Site {
  readonly maze: Maze;
  readonly caves: number;
  readonly end: number;
  /** The length of the shortest route, and the caves that it enters. */
  readonly moves: number;
  readonly cavesEntered: number;
  readonly cameFrom: readonly number[];
}

/** The shortest route, from the start to the end. It is kept free of pits. */
export function routeOf({ end, cameFrom }: Site): number[] {
  const route = [];
  for (let at = end; at !== -1; at = cameFrom[at] ?? -1) route.push(at);
  return route.reverse();
}

/** The most pits that fit beside so many Otyughs, or -1 if the Otyughs don't. */
export function roomForPits({ maze, caves, moves, cavesEntered }: Site, otyughs: number): number {
  if (otyughs >= caves) return -1;
  return maze.length - (moves + 1) - Math.max(0, otyughs - cavesEntered);
}

const holds = (site: Site, { otyughs, pits }: Settings): boolean =>
  roomForPits(site, otyughs) >= pits;

const STARTS_TRIED = 8;

/** For each of a few random starts, the sites with an end far enough from it. */
function* sitesIn(settings: Settings, maze: Maze, dice: Dice): Generator<Site[]> {
  const caves = cavesOf(maze);
  for (const start of dice.shuffle(caves).slice(0, STARTS_TRIED)) {
    const { reached, moves, cameFrom } = survey(settings, maze, start);
    const entered = maze.map(() => 0);
    const sites: Site[] = [];
    for (const end of reached.slice(1)) {
      const cavesEntered = (entered[cameFrom[end] ?? start] ?? 0) + Number(isCave(maze, end));
      entered[end] = cavesEntered;
      const site = {
        maze,
        caves: caves.length,
        end,
        moves: moves[end] ?? 0,
        cavesEntered,
        cameFrom,
      };
      if (isCave(maze, end) && site.moves >= SHORTEST_ROUTE) sites.push(site);
    }
    if (sites.length > 0) yield sites;
  }
}

/** Small mazes are both cheaper and more often unfit, so the attempts go by area. */
const attemptsFor = (settings: Settings, locations: number): number =>
  Math.ceil(locations / areaOf(settings));

/** Random sites that hold the Otyughs and pits: a bounded number, and perhaps none. */
export function* randomSites(settings: Settings, dice: Dice): Generator<Site> {
  for (let left = attemptsFor(settings, 1800); left > 0; left--) {
    const maze = carve(settings, settings.interconnectivity, dice);
    hollowOut(settings, maze, settings.otyughs + 1, dice);
    if (cavesOf(maze).length <= settings.otyughs) continue;
    for (const sites of sitesIn(settings, maze, dice)) {
      const fit = sites.filter((site) => holds(site, settings));
      if (fit.length > 0) yield dice.pick(fit);
    }
  }
}

/**
 * The same sites whatever the seed and the dangers: ordinary mazes, then ones with all the caves
 * that can be had. Settings are accepted if one of these holds them, so that acceptance is never
 * a matter of luck, and there is always a site to fall back on.
 */
export function* reserveSites(settings: Settings): Generator<Site[]> {
  const dice = createDice(0);
  let found = 0;
  for (let left = attemptsFor(settings, 50_000); left > 0 && found < STARTS_TRIED; left--) {
    for (const sites of sitesIn(
      settings,
      carve(settings, settings.interconnectivity, dice),
      dice,
    )) {
      found++;
      yield sites;
    }
  }
  for (let left = attemptsFor(settings, 900); left > 0; left--) {
    const maze = carve(settings, settings.interconnectivity, dice);
    hollowOut(settings, maze, maze.length, dice);
    yield* sitesIn(settings, maze, dice);
  }
}

export function reserveSite(settings: Settings): Site | null {
  for (const sites of reserveSites(settings)) {
    const site = sites.find((each) => holds(each, settings));
    if (site !== undefined) return site;
  }
  return null;
}
