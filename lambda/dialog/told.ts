import { inGame } from './games';
import { isSameJson } from './json';
import type { Line, Messages } from './lines';
import { DEADLY } from './state';
import type { State, Told } from './state';

const MOST_TOLD = 8;

export type Danger = Told['danger'];
export type DeadlyCaves = Partial<Record<Danger, readonly number[]>>;

/** How a game of numbered caves keeps track of what it has called deadly. */
export interface DeadlyTalk<InGame> {
  /** The messages that can say so, each with the caves that its facts name. */
  readonly messages: {
    readonly [Id in keyof Messages]?: (...facts: Messages[Id]) => DeadlyCaves;
  };
  /** Changes with the deal, and whenever the player knows that this danger may have moved. */
  readonly stamp: (game: InGame, danger: Danger) => number;
}

/** Adds what the lines call deadly. Only words that were spoken count, or a question would be a hint. */
export function withTold(
  told: readonly Told[],
  lines: readonly Line[],
  before: State,
  after: State,
): readonly Told[] {
  // A death can be taken back, so what it shows is true of the game before it.
  const games = after[after.playing]?.known.outcome === null ? after : before;
  const added = inGame(games, after.playing, ({ deadly }, game) =>
    lines.flatMap(({ id, facts }) => {
      const read = deadly?.messages[id] as ((...facts: unknown[]) => DeadlyCaves) | undefined;
      const caves = read?.(...facts) ?? {};
      return DEADLY.flatMap((danger) =>
        (caves[danger] ?? []).map((cave) => ({
          cave,
          danger,
          stamp: deadly?.stamp(game, danger) ?? 0,
        })),
      );
    }),
  );
  const older = told.filter((old) => !added?.some((each) => isSameJson(each, old)));
  return [...older, ...(added ?? [])].slice(-MOST_TOLD);
}

/** The caves that the player has been told hold this danger, and may still believe it of. */
export function toldCaves<InGame>(
  told: readonly Told[],
  { stamp }: DeadlyTalk<InGame>,
  game: InGame,
  danger: Danger,
): number[] {
  return told
    .filter((each) => each.danger === danger && each.stamp === stamp(game, danger))
    .map(({ cave }) => cave);
}
