import type { Landmark } from '../games/landmarks';
import type { Icon } from '../screen/artwork';
import type { Button, Cell, Panel, Press } from '../screen/picture';

/** The words that screens show, as plain text. */
export interface Labels {
  /** The game's name. */
  title(panel: Panel): string;
  readonly icons: Readonly<Record<Icon, string>>;
  /** One short word each, to fit under a cave. */
  readonly landmarks: Readonly<Record<Landmark, string>>;
  /** So many of one thing, such as "2 arrows". */
  several(icon: Icon, count: number): string;
  /** Where the player is, or how the game ended. */
  headline(panel: Panel): string;
  /** The cave system, or the place on the dungeon's grid. */
  whereabouts(panel: Panel): string;
  /** What the notebook's marks mean. */
  readonly key: Readonly<Partial<Record<Icon, string>>>;
  readonly nothingHere: string;
  health(health: number): string;
  beholderHealth(health: number): string;
  par(explored: number, par: number): string;
  score(score: number): string;
  readonly answers: Readonly<Record<Button, string>>;
  press(press: Press): string;
  /** All that the map shows of a cell, for a screen reader. */
  cell(cell: Cell): string;
}
