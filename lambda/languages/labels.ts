import type { Icon } from '../screen/artwork';
import type { Cell, Panel, Press } from '../screen/picture';
import { ENGLISH_LABELS } from './en/labels';

/** The words that screens show, as plain text. */
export interface Labels {
  readonly games: Readonly<Record<Panel['game'], string>>;
  readonly icons: Readonly<Record<Icon, string>>;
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
  score(score: number): string;
  press(press: Press): string;
  /** All that the map shows of a cell, for a screen reader. */
  cell(cell: Cell): string;
}

const LANGUAGES: Readonly<Record<string, Labels>> = { en: ENGLISH_LABELS };

export function labelsFor(locale: string): Labels {
  const language = locale.slice(0, 2);
  return LANGUAGES[language] ?? ENGLISH_LABELS;
}
