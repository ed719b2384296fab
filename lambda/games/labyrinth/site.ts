import { createDice } from '../random';
import type { Dice } from '../random';
import { areaOf } from './grid';
import { carve, cavesOf, hollowOut, isCave, survey } from './maze';
import type { Maze, Survey } from './maze';
import type { Settings } from './state';

export const SHORTEST_ROUTE = 5;

/** An empty maze, with a start and an end. */
export interface Site {
  readonly maze: Maze;
  readonly caves: number;
  readonly start: number;
  readonly fromEnd: Survey;
  /** The length of the shortest route, and how many caves it enters. */
  readonly moves: number;
  readonly cavesEntered: number;
  /** How many locations are further from the end than the start is. */
  readonly beyond: number;
}

/** The shortest route, from the start to the end. It is kept free of pits. */
export function routeOf({ start, fromEnd }: Site): number[] {
  const route = [];
  for (let at = start; at !== -1; at = fromEnd.cameFrom[at] ?? -1) route.push(at);
  return route;
}

/** The most pits that fit beside so many Otyughs, or -1 if the Otyughs don't. */
export function roomForPits({ maze, caves, moves, cavesEntered }: Site, otyughs: number): number {
  if (otyughs >= caves) return -1;
  return maze.length - (moves + 1) - Math.max(0, otyughs - cavesEntered);
}

const holds = (site: Site, { otyughs, pits }: Settings): boolean =>
  roomForPits(site, otyughs) >= pits;

/** How many Otyughs, besides the one at the end, have nowhere to live but on the route. */
export function blockersOn(site: Site, { otyughs, pits }: Settings): number {
  const cavesOffRoute = site.caves - site.cavesEntered - 1;
  const locationsOffRoute = site.maze.length - site.moves - 1;
  return Math.max(0, otyughs - 1 - Math.min(cavesOffRoute, locationsOffRoute - pits));
}

/**
 * Whether it can be won with no luck: the first three arrows are enough for the route, and every
 * Beholder can begin too far from the end to catch a player who goes straight there.
 */
export const isFair = (site: Site, settings: Settings): boolean =>
  holds(site, settings) && blockersOn(site, settings) === 0 && site.beyond >= settings.beholders;

const ENDS_TRIED = 8;

/** For each of a few random ends, the sites with a start far enough from it, nearest first. */
function* sitesIn(settings: Settings, maze: Maze, dice: Dice): Generator<Site[]> {
  const caves = cavesOf(maze);
  for (const end of dice.shuffle(caves).slice(0, ENDS_TRIED)) {
    const fromEnd = survey(settings, maze, end);
    const within: number[] = [];
    fromEnd.reached.forEach((index, rank) => (within[fromEnd.moves[index] ?? 0] = rank + 1));
    const entered = maze.map(() => 0);
    const sites: Site[] = [];
    for (const start of fromEnd.reached.slice(1)) {
      const next = fromEnd.cameFrom[start] ?? end;
      const cavesEntered = (entered[next] ?? 0) + Number(isCave(maze, next));
      entered[start] = cavesEntered;
      const moves = fromEnd.moves[start] ?? 0;
      if (!isCave(maze, start) || moves < SHORTEST_ROUTE) continue;
      const beyond = maze.length - (within[moves] ?? 0);
      sites.push({ maze, caves: caves.length, start, fromEnd, moves, cavesEntered, beyond });
    }
    if (sites.length > 0) yield sites;
  }
}

/** Small mazes are both cheaper and more often unfit, so the attempts go by area. */
const attemptsFor = (settings: Settings, locations: number): number =>
  Math.ceil(locations / areaOf(settings));

/** A random site as good as the reserve, or after a bounded search the reserve itself. */
export function chooseSite(settings: Settings, reserve: Site, dice: Dice): Site {
  const suits = isFair(reserve, settings) ? isFair : holds;
  for (let left = attemptsFor(settings, 900); left > 0; left--) {
    const maze = carve(settings, settings.interconnectivity, dice);
    hollowOut(settings, maze, settings.otyughs + 1, dice);
    if (cavesOf(maze).length <= settings.otyughs) continue;
    for (const sites of sitesIn(settings, maze, dice)) {
      const suitable = sites.filter((site) => suits(site, settings));
      if (suitable.length > 0) return dice.pick(suitable);
    }
  }
  return reserve;
}

/**
 * The same sites whatever the seed and the dangers: ordinary mazes, then ones with all the caves
 * that can be had. Settings are accepted if one of these holds them, so that acceptance is never
 * a matter of luck, and there is always a site to fall back on.
 */
export function* reserveSites(settings: Settings): Generator<Site[]> {
  const dice = createDice(0);
  let found = 0;
  for (let left = attemptsFor(settings, 50_000); left > 0 && found < ENDS_TRIED; left--) {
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
