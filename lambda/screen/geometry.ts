import type { Curve, Point } from './picture';

export const pointAt = (x: number, y: number): Point => ({ x: Math.round(x), y: Math.round(y) });

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The bearing is in degrees, clockwise from north. */
export function towards({ x, y }: Point, bearing: number, length: number): Point {
  const angle = (bearing * Math.PI) / 180;
  return pointAt(x + length * Math.sin(angle), y - length * Math.cos(angle));
}

export const bearingOf = (from: Point, to: Point): number =>
  (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;

/** From the start at 0 to the end at 1. */
export function along({ start, via, end }: Curve, share: number): Point {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  if (via === null) return pointAt(mix(start.x, end.x), mix(start.y, end.y));
  return pointAt(
    mix(mix(start.x, via.x), mix(via.x, end.x)),
    mix(mix(start.y, via.y), mix(via.y, end.y)),
  );
}

/** A curve whose middle lies `bend` to the right of the straight line. */
export function curveBetween(start: Point, end: Point, bend = 0): Curve {
  const line = { start, via: null, end };
  if (bend === 0) return line;
  return { start, via: towards(along(line, 0.5), bearingOf(start, end) + 90, 2 * bend), end };
}

/** Path data through the points, each given relative to the last, which is the shortest form. */
export function pathThrough(points: readonly Point[]): string {
  // A minus sign separates two numbers as well as a space does.
  const next = (value: number): string => (value < 0 ? `${value}` : ` ${value}`);
  return points.reduce((path, { x, y }, at) => {
    const last = at > 0 ? points[at - 1] : undefined;
    if (last === undefined) return `M${x}${next(y)}l`;
    return `${path}${at > 1 ? next(x - last.x) : x - last.x}${next(y - last.y)}`;
  }, '');
}

export function pathOf({ start, via, end }: Curve): string {
  if (via !== null) return `M${start.x} ${start.y}Q${via.x} ${via.y} ${end.x} ${end.y}`;
  const step = start.y === end.y ? `H${end.x}` : start.x === end.x ? `V${end.y}` : null;
  return step === null ? pathThrough([start, end]) : `M${start.x} ${start.y}${step}`;
}

export const discAt = ({ x, y }: Point, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 1 0z`;
