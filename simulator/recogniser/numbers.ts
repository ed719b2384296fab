const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';

const VALUES = new Map([
  ...UNITS.split(' ').map((word, index) => [word, index] as const),
  ...TENS.split(' ').map((word, index) => [word, 20 + 10 * index] as const),
]);
const SCALES = new Map([
  ['hundred', 100],
  ['thousand', 1000],
]);

/** After these, "one" stands for a thing: "that one", "the other one". */
const BEFORE_PRONOUN = new Set(
  'does the that this which other another next last first second third same new no any either each a nice good great big wrong right safe safer safest better best previous closest nearest'.split(
    ' ',
  ),
);

export function isNumber(word: string | undefined): boolean {
  return word !== undefined && /^-?[\d.]*\d$/.test(word);
}

interface Parsed {
  readonly value: number;
  readonly end: number;
}

function belowHundred(words: readonly string[], start: number): Parsed | undefined {
  const value = VALUES.get(words[start] ?? '');
  if (value === undefined) return undefined;
  const unit = VALUES.get(words[start + 1] ?? '') ?? 0;
  const isCompound = value >= 20 && unit >= 1 && unit <= 9;
  return isCompound ? { value: value + unit, end: start + 2 } : { value, end: start + 1 };
}

function wholeNumber(words: readonly string[], start: number): Parsed | undefined {
  const head = words[start] === 'a' ? { value: 1, end: start + 1 } : belowHundred(words, start);
  const scale = head && SCALES.get(words[head.end] ?? '');
  if (!head || !scale) return belowHundred(words, start);
  const rest = wholeNumber(words, head.end + (words[head.end + 1] === 'and' ? 2 : 1));
  return rest && rest.value < scale
    ? { value: head.value * scale + rest.value, end: rest.end }
    : { value: head.value * scale, end: head.end + 1 };
}

function isPronoun(words: readonly string[], index: number): boolean {
  const isCorrection =
    ['make', 'just'].includes(words[index - 2] ?? '') || VALUES.has(words[index - 2] ?? '');
  const isOnly = words[index - 2] === 'the' && words[index - 1] === 'only';
  return (
    words[index] === 'one' &&
    words[index + 1] !== 'way' &&
    (isOnly || BEFORE_PRONOUN.has(words[index - 1] ?? '')) &&
    !isCorrection
  );
}

/** Turns number words into digits. "Twenty one" is one number; a comma or "and" makes it two. */
export function withDigits(words: readonly string[]): string[] {
  const result: string[] = [];
  for (let index = 0; index < words.length;) {
    const parsed = isPronoun(words, index) ? undefined : wholeNumber(words, index);
    let word = parsed ? String(parsed.value) : (words[index] ?? '');
    index = parsed?.end ?? index + 1;
    if (isNumber(word)) {
      const previous = result.at(-1);
      if (previous === 'minus' || previous === 'negative') {
        result.pop();
        word = `-${word}`;
      } else if (previous === 'point' && isNumber(result.at(-2))) {
        result.pop();
        word = `${result.pop()}.${word}`;
      }
    }
    result.push(word);
  }
  return result;
}
