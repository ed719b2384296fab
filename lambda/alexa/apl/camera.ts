import { along, pointAt } from '../../screen/geometry';
import { CELL_SIZE } from '../../screen/picture';
import type { Picture, Point } from '../../screen/picture';
import type { Stage } from './stage';

/** A point of the picture is multiplied by `zoom` and then moved by `x` and `y`. */
export interface Camera extends Point {
  readonly zoom: number;
}

const CLOSEST = { round: 1.15, landscape: 1.5, portrait: 1.5 };
/** A cave with the marks on its rim. */
const REACH = CELL_SIZE * 0.6;

/** A round screen is too small for the whole map, unless the player has reason to study it. */
function subjectsOf(picture: Picture, stage: Stage, studying: boolean): Point[] {
  const { overview, width, height, player, cells, links, trails } = picture;
  if (overview) {
    const inset = REACH - 16;
    return [pointAt(inset, inset), pointAt(width - inset, height - inset)];
  }
  if (stage.shape === 'round' && !studying) {
    const near = cells.filter(({ status, press }) => status === 'here' || press !== null);
    return [player, ...near, ...trails.filter(({ kind }) => kind === 'aim').map(({ end }) => end)];
  }
  return [player, ...cells, ...links.map((link) => along(link, 0.5))];
}

/** Frames what has been discovered, so the view begins close and draws back as the map grows. */
export function cameraOn(picture: Picture, stage: Stage, studying: boolean): Camera {
  const subjects = subjectsOf(picture, stage, studying);
  const middleOf = (values: number[]): number => (Math.min(...values) + Math.max(...values)) / 2;
  const middle = {
    x: middleOf(subjects.map(({ x }) => x)),
    y: middleOf(subjects.map(({ y }) => y)),
  };
  const { map } = stage;
  const limits = subjects.map(({ x, y }) => {
    const [across, down] = [Math.abs(x - middle.x), Math.abs(y - middle.y)];
    const sideways = stage.shape === 'round' ? Math.hypot(across, down) : across;
    return Math.min(map.width / 2 / (sideways + REACH), map.height / 2 / (down + REACH));
  });
  const zoom = Math.floor(100 * Math.min(CLOSEST[stage.shape], ...limits)) / 100;
  return {
    zoom,
    x: Math.round(map.x + map.width / 2 - zoom * middle.x),
    y: Math.round(map.y + map.height / 2 - zoom * middle.y),
  };
}
