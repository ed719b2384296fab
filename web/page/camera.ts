import type { Point } from '../../lambda/screen/picture';

/** Picture units kept clear round the outermost places, for their badges and numbers. */
const PADDING = 62;
const LARGEST_SCALE = 1.3;

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Box extends Point, Size {}

export interface Camera {
  /** The part of the picture that is drawn, which fills the pane and may overflow it. */
  readonly box: Box;
  /** Pixels to a picture's unit. */
  readonly scale: number;
  /** Whether it takes less than the smallest scale to show everything. */
  readonly isLarge: boolean;
}

function boxRound(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - PADDING, Math.min(...ys) - PADDING];
  return { x, y, width: Math.max(...xs) + PADDING - x, height: Math.max(...ys) + PADDING - y };
}

const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

const scaleToFit = ({ width, height }: Size, pane: Size): number =>
  Math.min(pane.width / width, pane.height / height, LARGEST_SCALE);

/**
 * Frames the points as large as they fit. Unless `isWhole`, it goes below the smallest scale only as
 * far as it must for the `near` ones to be in view together.
 */
export function cameraOn(
  { all, near }: Record<'all' | 'near', readonly Point[]>,
  pane: Size,
  usualSmallest: number,
  isWhole: boolean,
): Camera {
  const bounds = boxRound(all);
  const fit = scaleToFit(bounds, pane);
  const smallest = Math.min(usualSmallest, scaleToFit(boxRound(near), pane));
  const scale = isWhole ? fit : Math.max(fit, smallest);
  const width = Math.max(bounds.width, pane.width / scale);
  const height = Math.max(bounds.height, pane.height / scale);
  const { x, y } = middleOf(bounds);
  const box = { x: x - width / 2, y: y - height / 2, width, height };
  return { box, scale, isLarge: fit < smallest };
}

/** How far to scroll to show the anchor, and as much of the points round it as there is room for. */
export function scrollFor(
  { box, scale }: Camera,
  pane: Size,
  anchor: Point,
  points: readonly Point[],
): { left: number; top: number } {
  const wanted = middleOf(boxRound([anchor, ...points]));
  function offset(axis: keyof Point, side: number): number {
    const reach = Math.max(0, side / scale / 2 - PADDING);
    const middle = Math.min(Math.max(wanted[axis], anchor[axis] - reach), anchor[axis] + reach);
    return (middle - box[axis]) * scale - side / 2;
  }
  return { left: offset('x', pane.width), top: offset('y', pane.height) };
}
