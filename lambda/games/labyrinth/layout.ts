import { createDice } from '../random';
import type { Dice } from '../random';
import { areaOf } from './grid';
import { makeMaze, cavesOf, addCaves, isCave, distancesFrom } from './maze';
import type { Maze, Distances } from './maze';
import type { Settings } from './state';

export const SHORTEST_ROUTE = 5;

/** An empty maze, with a start and an end. */
export interface Layout {
  readonly maze: Maze;
  readonly caves: number;
  readonly start: number;
  readonly fromEnd: Distances;
  /** The length of the shortest route, and how many caves it enters. */
  readonly moves: number;
  readonly cavesEntered: number;
  /** How many locations are further from the end than the start is. */
  readonly beyond: number;
}

/** The shortest route, from the start to the end. It is kept free of pits. */
export function routeOf({ start, fromEnd }: Layout): number[] {
  const route = [];
  for (let at = start; at !== -1; at = fromEnd.cameFrom[at] ?? -1) route.push(at);
  return route;
}

/** The most pits that fit beside so many Otyughs, or -1 if the Otyughs don't. */
export function roomForPits({ maze, caves, moves, cavesEntered }: Layout, otyughs: number): number {
  if (otyughs >= caves) return -1;
  return maze.length - (moves + 1) - Math.max(0, otyughs - cavesEntered);
}

const holds = (layout: Layout, { otyughs, pits }: Settings): boolean =>
  roomForPits(layout, otyughs) >= pits;

/** How many Otyughs, besides the one at the end, have nowhere to live but on the route. */
export function blockersOn(layout: Layout, { otyughs, pits }: Settings): number {
  const cavesOffRoute = layout.caves - layout.cavesEntered - 1;
  const locationsOffRoute = layout.maze.length - layout.moves - 1;
  return Math.max(0, otyughs - 1 - Math.min(cavesOffRoute, locationsOffRoute - pits));
}

/**
 * Whether it can be won with no luck: the first three arrows are enough for the route, and every
 * Beholder can begin too far from the end to catch a player who goes straight there.
 */
export const isFair = (layout: Layout, settings: Settings): boolean =>
  holds(layout, settings) &&
  blockersOn(layout, settings) === 0 &&
  layout.beyond >= settings.beholders;

const ENDS_TRIED = 8;

/** For each of a few random ends, the layouts with a start far enough from it, nearest first. */
function* layoutsIn(settings: Settings, maze: Maze, dice: Dice): Generator<Layout[]> {
  const caves = cavesOf(maze);
  for (const end of dice.shuffle(caves).slice(0, ENDS_TRIED)) {
    const fromEnd = distancesFrom(settings, maze, end);
    const within: number[] = [];
    fromEnd.reached.forEach((index, rank) => (within[fromEnd.moves[index] ?? 0] = rank + 1));
    const entered = maze.map(() => 0);
    const layouts: Layout[] = [];
    for (const start of fromEnd.reached.slice(1)) {
      const next = fromEnd.cameFrom[start] ?? end;
      const cavesEntered = (entered[next] ?? 0) + Number(isCave(maze, next));
      entered[start] = cavesEntered;
      const moves = fromEnd.moves[start] ?? 0;
      if (!isCave(maze, start) || moves < SHORTEST_ROUTE) continue;
      const beyond = maze.length - (within[moves] ?? 0);
      layouts.push({ maze, caves: caves.length, start, fromEnd, moves, cavesEntered, beyond });
    }
    if (layouts.length > 0) yield layouts;
  }
}

/** Small mazes are both cheaper and more often unfit, so the attempts go by area. */
const attemptsFor = (settings: Settings, locations: number): number =>
  Math.ceil(locations / areaOf(settings));

/** A random layout as good as the fallback, or after a bounded search the fallback itself. */
export function chooseLayout(settings: Settings, fallback: Layout, dice: Dice): Layout {
  const suits = isFair(fallback, settings) ? isFair : holds;
  for (let left = attemptsFor(settings, 900); left > 0; left--) {
    const maze = makeMaze(settings, settings.interconnectivity, dice);
    addCaves(settings, maze, settings.otyughs + 1, dice);
    if (cavesOf(maze).length <= settings.otyughs) continue;
    for (const layouts of layoutsIn(settings, maze, dice)) {
      const suitable = layouts.filter((layout) => suits(layout, settings));
      if (suitable.length > 0) return dice.pick(suitable);
    }
  }
  return fallback;
}

/**
 * The same layouts whatever the seed and the dangers: ordinary mazes, then ones with all the caves
 * that can be had. Settings are accepted if one of these holds them, so that acceptance is never
 * a matter of luck, and there is always a layout to fall back on.
 */
export function* fallbackLayouts(settings: Settings): Generator<Layout[]> {
  const dice = createDice(0);
  let found = 0;
  for (let left = attemptsFor(settings, 50_000); left > 0 && found < ENDS_TRIED; left--) {
    for (const layouts of layoutsIn(
      settings,
      makeMaze(settings, settings.interconnectivity, dice),
      dice,
    )) {
      found++;
      yield layouts;
    }
  }
  for (let left = attemptsFor(settings, 900); left > 0; left--) {
    const maze = makeMaze(settings, settings.interconnectivity, dice);
    addCaves(settings, maze, maze.length, dice);
    yield* layoutsIn(settings, maze, dice);
  }
}

export function fallbackLayout(settings: Settings): Layout | null {
  for (const layouts of fallbackLayouts(settings)) {
    const layout = layouts.find((each) => holds(each, settings));
    if (layout !== undefined) return layout;
  }
  return null;
}
