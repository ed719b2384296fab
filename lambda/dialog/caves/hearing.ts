import { doublesBack, exitsOf, isCave } from '../../games/caves';
import type { CaveTable } from '../../games/caves';
import { CAVE_COUNT, CAVE_TABLES } from '../../games/wumpus/systems';

/** "To thirty" as 230 is the longest way to hear one cave. */
const MOST_DIGITS_A_CAVE = 3;
const GLUED_TO = '2';

/** What one spoken number may have been, given the digits that Alexa made of it. */
function meaningsOf(digits: string): number[][] {
  const value = Number(digits);
  if (digits.startsWith('0')) return [];
  if (isCave(CAVE_TABLES.dodecahedron, value)) return [[value]];
  if (value < 30) return [[CAVE_COUNT, value - CAVE_COUNT]]; // "twenty, one" heard as 21
  return value % 10 === 0 ? [[10 + value / 10]] : []; // "thirteen" heard as 30
}

function split(digits: string, room: number): number[][] {
  if (digits === '') return [[]];
  const starts = digits.startsWith(GLUED_TO) ? [digits, digits.slice(1)] : [digits];
  return starts.flatMap((rest) =>
    [2, 1]
      .filter((width) => width <= rest.length)
      .flatMap((width) =>
        meaningsOf(rest.slice(0, width))
          .filter((head) => head.length <= room)
          .flatMap((head) =>
            split(rest.slice(width), room - head.length).map((tail) => [...head, ...tail]),
          ),
      ),
  );
}

/** Every run of at most `room` caves that could have been heard as `value`, shortest first. */
export function readingsOf(value: number, room: number): number[][] {
  if (!Number.isSafeInteger(value) || value < 1) return [];
  const digits = String(value);
  if (digits.length > room * MOST_DIGITS_A_CAVE) return [];
  return split(digits, room).sort((a, b) => a.length - b.length);
}

/** The one cave that `value` can mean, or null if it can mean none or several. */
export function readCave(value: number): number | null {
  const [cave, ...others] = new Set(readingsOf(value, 1).flat());
  return cave !== undefined && others.length === 0 ? cave : null;
}

/**
 * The likeliest caves for `value` as the next part of an arrow's `path` from `home`: a reading
 * that follows the tunnels, else the number as it was heard, else one that at least starts well.
 */
export function readLeg(
  value: number,
  { table, home, path, room }: Aiming,
): readonly number[] | null {
  const from = path.at(-1) ?? home;
  const connects = (leg: number[], at: number): boolean =>
    exitsOf(table, leg[at - 1] ?? from).includes(leg[at] ?? 0);
  const asHeard = (leg: number[]): boolean => leg.length === 1 && leg[0] === value;
  const flies = (leg: number[]): boolean =>
    leg.every((_, at) => connects(leg, at)) &&
    (asHeard(leg) || (!leg.includes(home) && !doublesBack([...path, ...leg])));
  const startsWell = (leg: number[]): boolean =>
    connects(leg, 0) && leg.every((cave, at) => cave !== leg[at - 1]);
  const readings = readingsOf(value, room);
  return (
    readings.find(flies) ??
    readings.find(asHeard) ??
    readings.find(startsWell) ??
    readings.find((leg) => leg.length === 1) ??
    null
  );
}

interface Aiming {
  readonly table: CaveTable;
  readonly home: number;
  readonly path: readonly number[];
  /** How many more caves the path may take. */
  readonly room: number;
}
