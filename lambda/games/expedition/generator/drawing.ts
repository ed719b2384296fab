import { cavesOf, tunnelsOf } from '../../caves';
import type { Place } from '../map';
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

/**
 * Works out every push, and returns whether everything already has room enough. The inner loops
 * count, because an iterator is slow until V8 has optimised it, as in a cold start.
 */
function measure(spots: readonly Spot[], tunnels: readonly Tunnel[]): boolean {
  let roomy = true;
  for (const spot of spots) {
    spot.pushX = spot.pushY = 0;
    spot.room = CAVE_REACH;
    for (let at = 0; at < spots.length; at++) {
      const other = spots[at] as Spot;
      const x = spot.x - other.x;
      const y = spot.y - other.y;
      const gap = Math.sqrt(x * x + y * y);
      if (other === spot || gap >= CAVE_REACH) continue;
      roomy &&= gap >= CAVE_GAP;
      push(spot, x, y, (0.3 * (CAVE_REACH - gap)) / (gap || 1));
    }
  }
  for (const [a, b] of tunnels) {
    const alongX = b.x - a.x;
    const alongY = b.y - a.y;
    const lengthSquared = alongX * alongX + alongY * alongY || 1;
    push(a, alongX, alongY, TUNNEL_PULL);
    push(b, alongX, alongY, -TUNNEL_PULL);
    for (let at = 0; at < spots.length; at++) {
      const spot = spots[at] as Spot;
      if (spot === a || spot === b) continue;
      const fromX = spot.x - a.x;
      const fromY = spot.y - a.y;
      const reach = (fromX * alongX + fromY * alongY) / lengthSquared;
      const share = reach < 0 ? 0 : reach > 1 ? 1 : reach;
      const x = fromX - share * alongX;
      const y = fromY - share * alongY;
      const gap = Math.sqrt(x * x + y * y);
      if (gap < spot.room) spot.room = gap;
      if (gap < a.room) a.room = gap;
      if (gap < b.room) b.room = gap;
      if (gap >= TUNNEL_REACH) continue;
      roomy &&= gap >= TUNNEL_GAP;
      const strength = (0.4 * (TUNNEL_REACH - gap)) / (gap || 1);
      push(spot, x, y, strength);
      push(a, x, y, -strength * (1 - share));
      push(b, x, y, -strength * share);
    }
  }
  return roomy;
}

const side = (from: Spot, to: Spot, spot: Spot): number =>
  (to.x - from.x) * (spot.y - from.y) - (to.y - from.y) * (spot.x - from.x);

function crosses([a, b]: Tunnel, [c, d]: Tunnel): boolean {
  return side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;
}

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
