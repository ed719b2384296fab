/** How long a letter waits to see whether it begins a word, which allows for one finger. */
export const LETTER_WAIT_MS = 1600;

const GAME_LETTERS = /^[ABDFHKMNPQRSXY]$/i;
/** One key again and again, or the pair that picks things up. */
const SEQUENCE = /^((.)\2*|P[TWE])$/i;

/** Whether these characters, typed in one go, may yet be keys. Otherwise they begin a line. */
export function mayBeKeys(letters: string, expectsLetter: boolean): boolean {
  const isSecondOfPair = expectsLetter && /^[TWE]$/i.test(letters);
  return isSecondOfPair || (GAME_LETTERS.test(letters[0] ?? '') && SEQUENCE.test(letters));
}
