import { placeAt, withPlace, withShotInto, withStaleSmells } from './chart';
import { cellAt, isAlive, withHit } from './dungeon';
import { areaOf, isTunnel, neighbour, roundTheBend } from './grid';
import type { Direction, Shape } from './grid';
import type { Chart, Known, Labyrinth, Shot, ShotResult } from './state';

type Aim = Omit<Shot, 'result'>;

/**
 * The location that the arrow enters with one cave left to fly and does not leave, or null if a
 * wall stops it short. `exitsAt` may not know a location, and the trace then ends there too.
 */
function trace(
  shape: Shape,
  exitsAt: (index: number) => readonly Direction[] | undefined,
  { from, direction, distance }: Aim,
): number | null {
  let at = from;
  let heading = direction;
  let cavesLeft = distance;
  // The bound is for a hand-edited ring of tunnels.
  for (let moves = 0; moves < areaOf(shape) * distance; moves++) {
    at = neighbour(shape, at, heading);
    const exits = exitsAt(at);
    if (exits === undefined) return cavesLeft === 1 ? at : null;
    if (isTunnel(exits)) heading = roundTheBend(exits, heading);
    else if (--cavesLeft === 0) return at;
    else if (!exits.includes(heading)) return null;
  }
  return null;
}

/** Charts the result only as far as the player can follow the flight on their own chart. */
function chartShot(known: Known, shot: Shot): Chart {
  const chart = shot.result === 'killed' ? withStaleSmells(known) : known.chart;
  const index = trace(known.settings, (at) => placeAt(known, at)?.exits, shot);
  if (index === null) return chart;
  const place = placeAt({ ...known, chart }, index);
  if (place === null) return withShotInto(chart, index, shot.result);
  // One that the player slipped past is dead now: of this arrow or, if it missed, of an earlier one.
  return place.otyugh === 'injured' ? withPlace(chart, { ...place, otyugh: 'dead' }) : chart;
}

export function shoot(
  { known, secret }: Labyrinth,
  aim: Aim,
): { labyrinth: Labyrinth; shot: Shot } {
  const landing = trace(known.settings, (at) => cellAt(secret, at).exits, aim);
  const target = landing === null ? null : cellAt(secret, landing).otyugh;
  const result: ShotResult =
    target === 'healthy' ? 'injured' : target === 'injured' ? 'killed' : 'missed';
  const shot = { ...aim, result };
  const labyrinth = {
    known: {
      ...known,
      arrows: known.arrows - 1,
      kills: known.kills + Number(result === 'killed'),
      lastShot: shot,
      chart: chartShot(known, shot),
    },
    secret: landing !== null && isAlive(target) ? withHit(secret, landing) : secret,
  };
  return { labyrinth, shot };
}
