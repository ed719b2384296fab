import { exitsOf } from '../../games/caves';
import type { CaveTable, Warning } from '../../games/caves';
import { line } from '../lines';
import type { Line } from '../lines';
import type { Danger } from '../player';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import type { Offer } from '../state';
import type { Aim } from './aim';

/** Where a player stands among numbered caves. */
export interface CavePosition {
  /** The map that repairs misheard numbers. A cave whose tunnels are secret has none listed. */
  readonly table: CaveTable;
  readonly cave: number;
  readonly visited: readonly number[];
  readonly aim: Aim | null;
}

/** A live game of numbered caves, as the hearing, moving and aiming that they share see it. */
export interface CaveScene extends Scene, CavePosition {
  readonly start: number;
  readonly warnings: readonly Warning[];
  /** The exits, in the order in which they are said. */
  readonly spokenExits: readonly number[];
  /** The caves that the player has been told hold this danger. */
  readonly told: (danger: Danger) => readonly number[];
  /** Where he may be, as far as the player can be told for nothing. */
  readonly suspects: () => readonly number[];
  /** The last other cave that the player stood in. */
  readonly previous: number | null;
  /** The same scene with the bow raised, re-aimed or lowered. */
  readonly aimed: (aim: Aim | null) => CaveScene;
  /** The aim along a path that the skill has found, or null where the player must find their own. */
  readonly lineUp: (path: readonly number[]) => Aim | null;
  /** Takes a turn, whatever lies at the end. `walkWarily` asks first if that is known to be deadly. */
  readonly walk: (route: readonly number[]) => Reply;
  readonly fire: (path: readonly number[]) => Reply;
  readonly walkOffer: (route: readonly number[]) => Extract<Offer, { kind: 'walk' }>;
  /** A way to a cave that isn't next door, which the player may be told of for nothing. */
  readonly safeRoute: (to: number) => readonly number[] | null;
  /** Whether a step into this exit needs no second thought. */
  readonly isSafe: (cave: number) => boolean;
  /** Why the game won't have an arrow take this path, which may be only the start of a shot. */
  readonly pathRefusal: (path: readonly number[], isWhole: boolean) => Line | null;
}

export function exitsHere({ table, cave }: CavePosition): readonly number[] {
  return exitsOf(table, cave);
}

export function exitsLine(position: CavePosition, brief = false): Line {
  return line('caves.exits', exitsHere(position), brief);
}
