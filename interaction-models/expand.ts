const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };

/** Every sentence that a pattern stands for: `(a|b)` is a or b, and `[a|b]` is a, b or nothing. */
export function expand(pattern: string): string[] {
  const pieces = pattern.split(/([()[\]|])/);
  let at = 0;

  function unmatched(): never {
    throw new Error(`The pattern "${pattern}" has an unmatched bracket, or a | outside brackets.`);
  }

  /** The pieces are text and marks by turns. This reads up to a bar or a closing bracket. */
  function sequence(): string[] {
    let starts = [pieces[at++] ?? ''];
    for (let closer; (closer = CLOSERS[pieces[at] ?? '']);) {
      const options = closer === ']' ? [''] : [];
      do {
        at++;
        options.push(...sequence());
      } while (pieces[at] === '|');
      if (pieces[at++] !== closer) unmatched();
      const after = pieces[at++] ?? '';
      starts = starts.flatMap((start) => options.map((option) => start + option + after));
    }
    return starts;
  }

  const sentences = new Set(sequence().map((text) => text.replace(/ {2,}/g, ' ').trim()));
  if (at < pieces.length) unmatched();
  if (sentences.has('')) throw new Error(`The pattern "${pattern}" can expand to nothing.`);
  return [...sentences];
}
