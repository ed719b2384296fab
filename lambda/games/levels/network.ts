import type { CaveTable } from '../caves';
import type { Dice } from '../random';

/** Caves with three tunnels each, which can be drawn with no crossing. */
export interface Network {
  readonly table: CaveTable;
  /** The caves round the largest face, in order, which are drawn outermost. */
  readonly rim: readonly number[];
}

type Face = readonly number[];

const TETRAHEDRON: readonly Face[] = [
  [1, 2, 3],
  [1, 3, 4],
  [1, 4, 2],
  [2, 4, 3],
];

const after = (face: Face, at: number): number => face[(at + 1) % face.length] as number;

/** The face with `cave` put in the middle of the tunnel from `a` to `b`, if it has that tunnel. */
function withMidpoint(face: Face, a: number, b: number, cave: number): Face {
  const at = face.findIndex(
    (from, side) => (from === a || from === b) && from + after(face, side) === a + b,
  );
  return at < 0 ? face : [...face.slice(0, at + 1), cave, ...face.slice(at + 1)];
}

/** Joins the midpoints of two tunnels on one face. Halving large faces keeps the faces even. */
function grow(faces: readonly Face[], cave: number, dice: Dice): Face[] {
  const face = [dice.pick(faces), dice.pick(faces), dice.pick(faces)].reduce(larger);
  const first = dice.below(face.length);
  const second = (first + Math.floor(face.length / 2)) % face.length;
  const divided = (each: Face): Face =>
    [first, second].reduce(
      (grown, side, at) => withMidpoint(grown, face[side] as number, after(face, side), cave + at),
      each,
    );
  const ring = divided(face);
  const turned = [...ring.slice(ring.indexOf(cave)), ...ring.slice(0, ring.indexOf(cave))];
  const far = turned.indexOf(cave + 1);
  return [
    ...faces.filter((other) => other !== face).map(divided),
    turned.slice(0, far + 1),
    [...turned.slice(far), cave],
  ];
}

function larger(a: Face, b: Face): Face {
  return b.length > a.length ? b : a;
}

/** `size` is even, and at least 4. */
export function makeNetwork(size: number, dice: Dice): Network {
  let faces = TETRAHEDRON;
  for (let cave = 5; cave < size; cave += 2) faces = grow(faces, cave, dice);
  const table = Array.from({ length: size }, (): number[] => []);
  // Each tunnel borders two faces, which run along it in opposite directions.
  for (const face of faces) face.forEach((cave, at) => table[cave - 1]?.push(after(face, at)));
  return { table, rim: faces.reduce(larger) };
}
