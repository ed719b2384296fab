import { here, isVisited } from './chart';
import { findPlace, nearestKill, nearestUnexplored } from './coach/places';
import { SAFE, risksOf } from './coach/risks';
import type { Risks } from './coach/risks';
import { dangerOf, routeTo } from './coach/routes';
import { areaOf, neighbour, roundTheBend } from './grid';
import type { Direction } from './grid';
import { hasItems } from './items';
import { step } from './rules';
import { hearsBeholder } from './state';
import type { Command, Labyrinth, LabyrinthEvent } from './state';

/** In turns. It keeps the reply quick in a huge dungeon with next to nothing in it. */
const LONGEST_WALK = 120;

/** Why a walk went no further. */
export type Stop =
  | 'arrived'
  /** A warning or a meeting in a new place, a fight, or the end of the game. */
  | 'news'
  /** It is one move away, and nothing tells which. */
  | 'beholder'
  /** The only safe way on would cost a gem. */
  | 'thief'
  | 'nothing-safe'
  /** Nothing safe was left, so the walk ended beside the smell. */
  | 'back-at-smell'
  | 'rest'
  /** For the steps that a player lists: the next has no exit, or may be death. */
  | 'wall'
  | 'risk';

/** Many commands told as one. A walk that never set out has no events, and has changed nothing. */
export interface Walk {
  readonly labyrinth: Labyrinth;
  readonly events: readonly LabyrinthEvent[];
  readonly stop: Stop;
}

interface WalkInProgress {
  labyrinth: Labyrinth;
  readonly events: LabyrinthEvent[];
  readonly picksUp: boolean;
}

const setOut = ({ known, secret }: Labyrinth, picksUp: boolean): WalkInProgress => ({
  labyrinth: { known, secret },
  events: [],
  picksUp,
});

const ended = ({ labyrinth, events }: WalkInProgress, stop: Stop): Walk => ({
  labyrinth,
  events,
  stop,
});

/** Tells whether the rules allowed it. */
function attempt(walk: WalkInProgress, command: Command): boolean {
  const result = step(walk.labyrinth, command);
  if ('refusal' in result) return false;
  walk.labyrinth = result.labyrinth;
  walk.events.push(...result.events);
  return true;
}

const gather = (walk: WalkInProgress): boolean =>
  walk.picksUp && attempt(walk, { kind: 'pick-up', what: 'everything' });

/** One move, and the reason to stop after it if there is one. */
function advance(walk: WalkInProgress, direction: Direction): Stop | null {
  const before = walk.labyrinth.known;
  if (!attempt(walk, { kind: 'move', direction })) return 'wall';
  gather(walk);
  const { known } = walk.labyrinth;
  if (known.outcome !== null || known.combat !== null) return 'news';
  if (hearsBeholder(known)) return 'beholder';
  if (isVisited(before, known.position)) return null;
  const place = here(known);
  const isMeeting = place.thief || place.otyugh === 'injured';
  return isMeeting || known.warnings.length > 0 || hasItems(place) ? 'news' : null;
}

function advanceAlong(walk: WalkInProgress, route: readonly Direction[]): Stop | null {
  for (const direction of route) {
    const stop = advance(walk, direction);
    if (stop !== null) return stop;
  }
  return null;
}

/** Walks a route that was worked out from the chart, until it ends or something new turns up. */
export function walkRoute(from: Labyrinth, route: readonly Direction[], picksUp: boolean): Walk {
  const walk = setOut(from, picksUp);
  return ended(walk, advanceAlong(walk, route) ?? 'arrived');
}

/** The first step is the player's own choice. No later one goes where the clues point to death. */
export function walkSteps(from: Labyrinth, steps: readonly Direction[], picksUp: boolean): Walk {
  const walk = setOut(from, picksUp);
  for (const [taken, direction] of steps.entries()) {
    const { known } = walk.labyrinth;
    const next = neighbour(known.settings, known.position, direction);
    const isExit = here(known).exits.includes(direction);
    if (taken > 0 && isExit && dangerOf(risksOf(known), next) > SAFE) return ended(walk, 'risk');
    const stop = advance(walk, direction);
    if (stop !== null) return ended(walk, stop);
  }
  return ended(walk, 'arrived');
}

/** Follows a tunnel as the rules do. What would have stopped it may be picked up instead. */
export function followTunnel(from: Labyrinth, direction: Direction, picksUp: boolean): Walk {
  const walk = setOut(from, picksUp);
  let heading = direction;
  // The bound is for a hand-edited ring of tunnels.
  for (let left = areaOf(from.known.settings); left > 0; left--) {
    attempt(walk, { kind: 'follow', direction: heading });
    const last = walk.events.at(-1);
    const { known } = walk.labyrinth;
    const { kind, exits } = here(known);
    const isQuiet = last?.kind === 'moved' && kind === 'tunnel' && known.warnings.length === 0;
    if (!gather(walk) || !isQuiet) break;
    heading = roundTheBend(exits, last.direction);
  }
  return ended(walk, 'arrived');
}

/** A command's result, and then whatever lies where it left the player. */
export function thenPickUp({ labyrinth, events }: Omit<Walk, 'stop'>): Walk {
  const walk = { labyrinth, events: [...events], picksUp: true };
  gather(walk);
  return ended(walk, 'arrived');
}

/** With nothing safe left, the next decision is at the smell, and not in the last dead end. */
function returnToSmell(walk: WalkInProgress, risks: Risks): Stop {
  const { known } = walk.labyrinth;
  const smell = findPlace(known, risks, 'smell');
  if (smell === null || smell.moves === 0 || smell.pastThief) return 'nothing-safe';
  return advanceAlong(walk, routeTo(smell)) ?? 'back-at-smell';
}

/**
 * Walks on through places that the clues prove safe, taking what lies there, until there is
 * something to decide. Every step is chosen from `known`. It sets out past a known thief, or with
 * the Beholder in earshot, only if the player has `agreed` to.
 */
export function explore(from: Labyrinth, agreed = false): Walk {
  const stay = (stop: Stop): Walk => ended(setOut(from, true), stop);
  if (from.known.outcome !== null || from.known.combat !== null) return stay('news');
  const walk = setOut(from, true);
  gather(walk);
  const start = walk.labyrinth.known;
  // The walk stops at each new warning, so on the way the risks can only shrink. Weighing them
  // reads the whole chart, and is done again only when they leave nowhere to go.
  let risks = risksOf(start);
  let next = nearestKill(start, risks) ?? nearestUnexplored(start, risks);
  if (next === null) return stay('nothing-safe');
  if (!agreed && next.pastThief) return stay('thief');
  if (!agreed && hearsBeholder(start)) return stay('beholder');
  for (;;) {
    const stop = advanceAlong(walk, routeTo(next));
    if (stop !== null) return ended(walk, stop);
    const { known } = walk.labyrinth;
    next = nearestUnexplored(known, risks);
    if (next === null || next.pastThief) {
      risks = risksOf(known);
      next = nearestUnexplored(known, risks);
    }
    if (next === null) return ended(walk, returnToSmell(walk, risks));
    if (next.pastThief) return ended(walk, 'thief');
    if (known.turns - start.turns >= LONGEST_WALK) return ended(walk, 'rest');
  }
}
