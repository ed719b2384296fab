import type { MAP_SYMBOLS } from '../../lambda/screen/text-map';

/** What the terminal itself says to a player. Flags and their errors stay in English. */
export interface TerminalWords {
  readonly shapeYourDungeon: string;
  readonly rows: string;
  readonly columns: string;
  readonly interconnectivity: string;
  /** A whole prompt, with its default. */
  readonly wrapping: string;
  /** The answers to it that mean yes, in lower case and with no accents. */
  readonly yes: readonly string[];
  readonly percentages: Readonly<
    Record<
      'treasure' | 'monsters' | 'weapons',
      { readonly ask: string; readonly outOfRange: string }
    >
  >;
  /** What the symbols on the labyrinth's map mean, in the order in which they are listed. */
  readonly legend: Readonly<Record<keyof typeof MAP_SYMBOLS, string>>;
  readonly wrapsRound: string;
  readonly playAt: (address: string) => string;
}
