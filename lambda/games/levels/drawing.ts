import { cavesOf, tunnelsOf } from '../caves';
import type { Place } from './map';
import type { Network } from './network';

export interface Frame {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** The least room between two caves, and between a cave and a tunnel that isn't its own. */
export const CAVE_GAP = 7.5;
export const TUNNEL_GAP = 4;

const AVERAGING_ROUNDS = 30;
const SPREADING_ROUNDS = 30;
/** Things nearer than this push each other apart. */
const CAVE_REACH = 15;
const TUNNEL_REACH = 9;
const TUNNEL_PULL = 0.04;

interface Spot {
  x: number;
  y: number;
  pushX: number;
  pushY: number;
  /** The distance to the nearest thing that it must not cross. */
  room: number;
}

type Tunnel = readonly [Spot, Spot];

/**
 * Tutte's drawing: the rim on an oval, and every other cave at the average of its neighbours.
 * No tunnels cross, but the middle is crowded.
 */
function averaged({ table, rim }: Network, { left, top, right, bottom }: Frame): Spot[] {
  const spots = cavesOf(table).map((cave): Spot => {
    const angle = (2 * Math.PI * (rim.indexOf(cave) + 0.5)) / rim.length;
    const reach = rim.includes(cave) ? 0.5 : 0;
    const x = left + (right - left) * (0.5 + reach * Math.sin(angle));
    const y = top + (bottom - top) * (0.5 + reach * Math.cos(angle));
    return { x, y, pushX: 0, pushY: 0, room: 0 };
  });
  const inner = cavesOf(table)
    .filter((cave) => !rim.includes(cave))
    .map((cave) => [cave, ...tunnelsOf(table, cave)].map((each) => spots[each - 1]));
  for (let round = 0; round < AVERAGING_ROUNDS; round++) {
    for (const [spot, a, b, c] of inner as [Spot, Spot, Spot, Spot][]) {
      spot.x = (a.x + b.x + c.x) / 3;
      spot.y = (a.y + b.y + c.y) / 3;
    }
  }
  return spots;
}

function push(spot: Spot, x: number, y: number, strength: number): void {
  spot.pushX += x * strength;
  spot.pushY += y * strength;
}

// The two functions below are most of the time that the first depth takes to deal. V8 hasn't yet
// optimised them then, so they count in place of iterating, and read each field once.

/** Pushes near caves apart, and returns whether all already have room enough. */
function spreadCaves(spots: readonly Spot[]): boolean {
  let roomy = true;
  for (let first = 0; first < spots.length; first++) {
    const spot = spots[first] as Spot;
    const { x: spotX, y: spotY } = spot;
    for (let second = first + 1; second < spots.length; second++) {
      const other = spots[second] as Spot;
      const x = spotX - other.x;
      const y = spotY - other.y;
      const gap = Math.sqrt(x * x + y * y);
      if (gap >= CAVE_REACH) continue;
      roomy &&= gap >= CAVE_GAP;
      const strength = (0.3 * (CAVE_REACH - gap)) / (gap || 1);
      push(spot, x, y, strength);
      push(other, x, y, -strength);
    }
  }
  return roomy;
}

/** Pulls a tunnel shorter and away from other caves, and returns whether it has room enough. */
function clearTunnel(spots: readonly Spot[], a: Spot, b: Spot): boolean {
  const { x: startX, y: startY } = a;
  const alongX = b.x - startX;
  const alongY = b.y - startY;
  const lengthSquared = alongX * alongX + alongY * alongY || 1;
  push(a, alongX, alongY, TUNNEL_PULL);
  push(b, alongX, alongY, -TUNNEL_PULL);
  let least = CAVE_REACH;
  for (let at = 0; at < spots.length; at++) {
    const spot = spots[at] as Spot;
    if (spot === a || spot === b) continue;
    const fromX = spot.x - startX;
    const fromY = spot.y - startY;
    const reach = (fromX * alongX + fromY * alongY) / lengthSquared;
    const share = reach < 0 ? 0 : reach > 1 ? 1 : reach;
    const x = fromX - share * alongX;
    const y = fromY - share * alongY;
    const gap = Math.sqrt(x * x + y * y);
    if (gap >= CAVE_REACH) continue;
    if (gap < least) least = gap;
    if (gap < spot.room) spot.room = gap;
    if (gap >= TUNNEL_REACH) continue;
    const strength = (0.4 * (TUNNEL_REACH - gap)) / (gap || 1);
    push(spot, x, y, strength);
    push(a, x, y, -strength * (1 - share));
    push(b, x, y, -strength * share);
  }
  a.room = Math.min(a.room, least);
  b.room = Math.min(b.room, least);
  return least >= TUNNEL_GAP;
}

/** Works out every push, and returns whether everything already has room enough. */
function measure(spots: readonly Spot[], tunnels: readonly Tunnel[]): boolean {
  for (const spot of spots) {
    spot.pushX = spot.pushY = 0;
    spot.room = CAVE_REACH;
  }
  return tunnels.reduce(
    (roomy, tunnel) => clearTunnel(spots, tunnel[0], tunnel[1]) && roomy,
    spreadCaves(spots),
  );
}

const side = (from: Spot, to: Spot, spot: Spot): number =>
  (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);

/** Whether the ends of `other` lie on opposite sides of the line through `one`. */
const parts = (one: Tunnel, other: Tunnel): boolean =>
  side(one[0], one[1], other[0]) * side(one[0], one[1], other[1]) < 0;

const crosses = (one: Tunnel, other: Tunnel): boolean => parts(one, other) && parts(other, one);

/** Whole-numbered places with no crossing and no crowding, or null if none were found. */
export function draw(network: Network, frame: Frame): Place[] | null {
  const spots = averaged(network, frame);
  const tunnels = network.table.flatMap((exits, at) =>
    exits.filter((to) => to > at + 1).map((to) => [spots[at], spots[to - 1]] as Tunnel),
  );
  for (let round = 0; round < SPREADING_ROUNDS; round++) {
    measure(spots, tunnels);
    for (const spot of spots) {
      // Two things that each move less than half of the room between them can't cross.
      const force = Math.sqrt(spot.pushX ** 2 + spot.pushY ** 2);
      const share = Math.min(0.7, (0.4 * spot.room) / (force || 1));
      spot.x = Math.max(frame.left, Math.min(frame.right, spot.x + share * spot.pushX));
      spot.y = Math.max(frame.top, Math.min(frame.bottom, spot.y + share * spot.pushY));
    }
  }
  for (const spot of spots) Object.assign(spot, { x: Math.round(spot.x), y: Math.round(spot.y) });
  const tangled = tunnels.some((one) => tunnels.some((other) => crosses(one, other)));
  return measure(spots, tunnels) && !tangled ? spots.map(({ x, y }) => ({ x, y })) : null;
}
