const INNERMOST_GROUP = /\(([^()[\]]*)\)|\[([^()[\]]*)\]/;

/** Every sentence that a pattern stands for: `(a|b)` is a or b, and `[a|b]` is a, b or nothing. */
export function expand(pattern: string): string[] {
  const sentences = new Set<string>();
  const partial = new Set([pattern]);
  // Iterating a Set also visits what is added on the way.
  for (const text of partial) {
    const group = INNERMOST_GROUP.exec(text);
    if (group) {
      const before = text.slice(0, group.index);
      const after = text.slice(group.index + group[0].length);
      const options = (group[1] ?? `|${group[2]}`).split('|');
      for (const option of options) partial.add(before + option + after);
    } else if (/[()[\]|]/.test(text)) {
      throw new Error(
        `The pattern "${pattern}" has an unmatched bracket, or a | outside brackets.`,
      );
    } else {
      sentences.add(text.replace(/ +/g, ' ').trim());
    }
  }
  if (sentences.has('')) throw new Error(`The pattern "${pattern}" can expand to nothing.`);
  return [...sentences];
}
