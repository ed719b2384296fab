import { isSameJson } from './json';
import type { Line, Messages } from './lines';
import { DEADLY, MOST_TOLD } from './player';
import type { Danger, Told } from './player';

type DeadlyCaves = Partial<Record<Danger, readonly number[]>>;

/** How a game keeps track of what it has called deadly. */
export interface DeadlyTalk<InGame> {
  /** The messages that can say so in this position, each with the caves that its facts name. */
  readonly messages: (game: InGame) => {
    readonly [Id in keyof Messages]?: (...facts: Messages[Id]) => DeadlyCaves;
  };
  /** Changes with the deal, and whenever the player knows that this danger may have gone. */
  readonly stamp: (game: InGame, danger: Danger) => number;
}

/**
 * Adds what the lines call deadly. Only words that were spoken count, or a question would be a hint.
 * `game` is as it was before the turn, since what a fatal turn shows is of use once it is taken back.
 */
export function withTold<InGame>(
  told: readonly Told[],
  { messages, stamp }: DeadlyTalk<InGame>,
  game: InGame,
  lines: readonly Line[],
): readonly Told[] {
  const added = lines.flatMap(({ id, facts }) => {
    const read = messages(game)[id] as ((...facts: unknown[]) => DeadlyCaves) | undefined;
    const caves = read?.(...facts) ?? {};
    return DEADLY.flatMap((danger) =>
      (caves[danger] ?? []).map((cave) => ({ cave, danger, stamp: stamp(game, danger) })),
    );
  });
  return added
    .reduce((all, each) => [...all.filter((old) => !isSameJson(old, each)), each], told)
    .slice(-MOST_TOLD);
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
