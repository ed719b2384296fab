import { doublesBack, exitsOf, isCave } from '../../games/caves';
import type { CaveTable } from '../../games/caves';
import type { Mishearings } from '../input';

/** "To thirty" as 230 is the longest way to hear one cave. */
const MOST_DIGITS_A_CAVE = 3;

/** The caves that there are, and the ways in which the language's numbers get misheard. */
export interface Listener {
  readonly table: CaveTable;
  /** Null for input that can't be misheard. */
  readonly mishearings: Mishearings | null;
}

type FallibleListener = Listener & { readonly mishearings: Mishearings };

/** What one spoken number may have been, given the digits that Alexa made of it. */
function meaningsOf(digits: string, { table, mishearings }: FallibleListener): number[][] {
  const value = Number(digits);
  if (digits.startsWith('0')) return [];
  const runs = mishearings.saidFor(value).filter((run) => run.every((cave) => isCave(table, cave)));
  // A cave's own number is never taken for one other cave, but two may have run together into it.
  return isCave(table, value) ? [[value], ...runs.filter((run) => run.length > 1)] : runs;
}

function split(digits: string, room: number, listener: FallibleListener): number[][] {
  if (digits === '') return [[]];
  const unglued = listener.mishearings.gluedDigits
    .filter((glued) => digits.startsWith(glued))
    .map((glued) => digits.slice(glued.length));
  return [digits, ...unglued].flatMap((rest) =>
    [2, 1]
      .filter((width) => width <= rest.length)
      .flatMap((width) =>
        meaningsOf(rest.slice(0, width), listener)
          .filter((head) => head.length <= room)
          .flatMap((head) =>
            split(rest.slice(width), room - head.length, listener).map((tail) => [
              ...head,
              ...tail,
            ]),
          ),
      ),
  );
}

/** Every run of at most `room` caves that could have been heard as `value`, shortest first. */
export function readingsOf(value: number, room: number, listener: Listener): number[][] {
  const { table, mishearings } = listener;
  if (mishearings === null) return isCave(table, value) && room > 0 ? [[value]] : [];
  if (!Number.isSafeInteger(value) || value < 1) return [];
  const digits = String(value);
  if (digits.length > room * MOST_DIGITS_A_CAVE) return [];
  return split(digits, room, { table, mishearings }).sort((a, b) => a.length - b.length);
}

/** The one cave that `value` can mean, or null if it can mean none or several. */
export function readCave(value: number, listener: Listener): number | null {
  const [cave, ...others] = new Set(readingsOf(value, 1, listener).flat());
  return cave !== undefined && others.length === 0 ? cave : null;
}

interface PathSoFar {
  readonly home: number;
  readonly path: readonly number[];
  /** How many more caves the path may take. */
  readonly room: number;
}

/**
 * The likeliest caves for `value` as the next part of an arrow's `path` from `home`: a reading
 * that follows the tunnels, else the number as it was heard, else one that at least starts well.
 */
export function readLeg(
  value: number,
  listener: Listener,
  { home, path, room }: PathSoFar,
): readonly number[] | null {
  const from = path.at(-1) ?? home;
  const connects = (leg: number[], at: number): boolean =>
    exitsOf(listener.table, leg[at - 1] ?? from).includes(leg[at] ?? 0);
  const asHeard = (leg: number[]): boolean => leg.length === 1 && leg[0] === value;
  const flies = (leg: number[]): boolean =>
    leg.every((_, at) => connects(leg, at)) &&
    (asHeard(leg) || (!leg.includes(home) && !doublesBack([...path, ...leg])));
  const startsWell = (leg: number[]): boolean =>
    connects(leg, 0) && leg.every((cave, at) => cave !== leg[at - 1]);
  const readings = readingsOf(value, room, listener);
  return (
    readings.find(flies) ??
    readings.find(asHeard) ??
    readings.find(startsWell) ??
    readings.find((leg) => leg.length === 1) ??
    null
  );
}
