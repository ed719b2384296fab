/** Wins that took longer share the last place of their kind. */
const MOST_TURNS = 40;
const KINDS = ['clean', 'lucky', 'helped', 'lost'] as const;
type Kind = (typeof KINDS)[number];

export const PLACES = (KINDS.length - 1) * MOST_TURNS + 1;

/** How many results of one day's cave there are in each place, best first. */
export type Tally = readonly number[];

export interface Finish {
  readonly how: string;
  readonly hinted: boolean;
  readonly turns: number;
}

export const isWin = ({ how }: Finish): boolean => how === 'clean' || how === 'lucky';

const firstOf = (kind: Kind): number => KINDS.indexOf(kind) * MOST_TURNS;

/** Clean kills, lucky shots and wins with help, each by its moves, and then every loss alike. */
export function placeOf(finish: Finish): number {
  if (!isWin(finish)) return firstOf('lost');
  const kind = finish.hinted ? 'helped' : finish.how === 'clean' ? 'clean' : 'lucky';
  return firstOf(kind) + Math.max(1, Math.min(finish.turns, MOST_TURNS)) - 1;
}

/** All but `finished` are in percent. */
export interface Shares {
  readonly finished: number;
  readonly unaided: number;
  readonly helped: number;
  /** Those who did worse than the player, or null if the player has no result. */
  readonly beaten: number | null;
}

export function sharesOf(tally: Tally, own: Finish | null): Shares {
  // A place is below zero when a take-back has been counted before its result.
  const among = (from: number, to = PLACES): number =>
    tally.slice(from, to).reduce((sum, count) => sum + Math.max(0, count), 0);
  const finished = among(0);
  // Only nobody is 0 percent, and only everybody is 100.
  const percent = (part: number): number =>
    Math.min(part < finished ? 99 : 100, part && Math.max(1, Math.round((100 * part) / finished)));
  return {
    finished,
    unaided: percent(among(0, firstOf('helped'))),
    helped: percent(among(firstOf('helped'), firstOf('lost'))),
    beaten: own && percent(among(placeOf(own) + 1)),
  };
}
