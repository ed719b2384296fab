import type { Sound } from '../dialog/sounds';

/** Alexa refuses a longer break. */
export const LONGEST_PAUSE = 10;

/** Plain text, the Old Wumpus's own words, or seconds of silence. Markup is added at the border and nowhere else. */
export type Words = string | { readonly oldOne: string } | { readonly pause: number };

/** What a message in a catalogue returns. */
export type Wording = string | readonly Words[];

export type Part = Words | { readonly sound: Sound };
export type Speech = readonly Part[];

/** Words that Alexa would have to guess at, each with its IPA. */
export type Pronunciations = Readonly<Record<string, string>>;

/** One of Amazon's other voices, and the locale that it speaks. */
export interface Voice {
  readonly name: string;
  readonly locale: string;
}
