import { widthOf } from './picture';
import type { Caption, LabyrinthCell, PictureOptions, Point } from './picture';

/** A landmark's name lies between two rows, and keeps this far from the middle of a passage. */
const NAME = { drop: 50, size: 20, clearance: 12 };

/** Something that lies between two rows, and so far to each side of its middle. */
interface InTheWay extends Point {
  readonly reach: number;
}

type Name = Caption & InTheWay;

const overlaps = (one: InTheWay, other: InTheWay): boolean =>
  one.y === other.y && Math.abs(one.x - other.x) < one.reach + other.reach;

/** Below the cave or above it, and then to each side. */
function placesForName({ x, y }: Point, text: string): Name[] {
  const name = { text, x, y, size: NAME.size, colour: 'torch' } as const;
  const reach = Math.ceil(widthOf(name) / 2);
  const aside = reach + NAME.clearance;
  return [0, aside, -aside].flatMap((shift) =>
    [NAME.drop, -NAME.drop].map((drop) => ({ ...name, reach, x: x + shift, y: y + drop })),
  );
}

/** A name that has no place where it hides nothing is left out. The panel gives it on arrival. */
export function captionsOf(
  cells: readonly LabyrinthCell[],
  { landmarks }: PictureOptions,
): Caption[] {
  const reach = NAME.clearance;
  const passages = cells.flatMap(({ x, y, exits }) => [
    ...(exits.includes('south') ? [{ x, y: y + NAME.drop, reach }] : []),
    ...(exits.includes('north') ? [{ x, y: y - NAME.drop, reach }] : []),
  ]);
  const clearOf =
    (others: readonly InTheWay[]) =>
    (name: Name): boolean =>
      !others.some((other) => overlaps(name, other));
  const choices = cells.flatMap((cell) =>
    cell.landmark && landmarks
      ? [placesForName(cell, landmarks[cell.landmark]).filter(clearOf(passages))]
      : [],
  );
  return choices
    .sort((a, b) => a.length - b.length)
    .reduce((names, places) => [...names, ...places.filter(clearOf(names)).slice(0, 1)], []);
}
