import type { Sound } from '../dialog/sounds';

/** Alexa refuses a longer break. */
export const LONGEST_PAUSE = 10;

/** Plain text, or seconds of silence. Markup is added at the border and nowhere else. */
export type Words = string | { readonly pause: number };

/** What a message in a catalogue returns. */
export type Wording = string | readonly Words[];

export type Part = Words | { readonly sound: Sound };
export type Speech = readonly Part[];

/** Words that Alexa would have to guess at, each with its IPA. */
export type Pronunciations = Readonly<Record<string, string>>;
