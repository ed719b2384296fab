export interface Counts {
  readonly wumpuses: number;
  readonly pits: number;
  readonly bats: number;
}

/** What a level is made of. The player is told all of it but the range of par. */
export interface Plan extends Counts {
  readonly caves: number;
  readonly waterfalls: number;
  /** The level can't be solved without counting the pits. */
  readonly counting: boolean;
  /** An arrow must fly through a cave that has been stood in before it reaches him. */
  readonly watchful: boolean;
  /** The Wumpus is on the far side, and the bats are the way over. */
  readonly chasm: boolean;
  readonly escapes: number;
  /** Quiet tunnels must not give him away. */
  readonly hard: boolean;
  /** How few and how many new caves a careful player may need: neither a gift nor a chore. */
  readonly par: readonly [number, number];
}

export const PLAIN = {
  wumpuses: 1,
  pits: 1,
  bats: 0,
  waterfalls: 0,
  counting: false,
  watchful: false,
  chasm: false,
  escapes: 0,
  hard: false,
};
