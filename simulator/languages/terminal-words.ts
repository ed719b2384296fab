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
  readonly playAt: (address: string) => string;
}
