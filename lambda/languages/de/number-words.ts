import type { Wording, Words } from '../speech';
import { capital } from '../text';

// prettier-ignore
const UNITS = [
  'null', 'eins', 'zwei', 'drei', 'vier', 'fünf', 'sechs', 'sieben', 'acht', 'neun', 'zehn', 'elf',
  'zwölf', 'dreizehn', 'vierzehn', 'fünfzehn', 'sechzehn', 'siebzehn', 'achtzehn', 'neunzehn',
];
const TENS = [
  'zwanzig',
  'dreißig',
  'vierzig',
  'fünfzig',
  'sechzig',
  'siebzig',
  'achtzig',
  'neunzig',
];

/** One loses its s inside a longer word: "einundzwanzig", "einhundert". */
const leading = (value: number): string => numberWord(value).replace(/eins$/, 'ein');

/** A whole number as the one word that German makes of it. */
export function numberWord(value: number): string {
  if (value < 20) return UNITS[value] ?? String(value);
  if (value >= 1_000_000) return String(value);
  if (value < 100) {
    const tens = TENS[Math.floor(value / 10) - 2] ?? '';
    return value % 10 === 0 ? tens : `${leading(value % 10)}und${tens}`;
  }
  const [size, name] = value < 1000 ? [100, 'hundert'] : [1000, 'tausend'];
  const rest = value % size;
  return `${leading(Math.floor(value / size))}${name}${rest === 0 ? '' : numberWord(rest)}`;
}

/** Said in one breath, "drei, zehn" is "dreizehn". */
const BEFORE_TEN = /(?<=\b[3-9],) (?=10\b)/g;
const PAUSE_MARK = '|';
/** "Drei und zwanzig" is "dreiundzwanzig" however slowly it is said. */
const AND_TWENTY = /(?<=\b[1-9] )und(?= 20\b)/g;

const STARTS_SENTENCE = /(^|[.!?] )$/;

function textInWords(written: string): string {
  return written
    .replace(AND_TWENTY, 'sowie')
    .replace(/\d+/g, (digits, at: number, text: string) => {
      // Speech reads a large number well in mid-sentence, and digits are easier on the eye.
      if (Number(digits) > 100 && text[at + digits.length] === ' ') return digits;
      const word = numberWord(Number(digits));
      return STARTS_SENTENCE.test(text.slice(0, at)) ? capital(word) : word;
    });
}

function partInWords(part: Words): Words[] {
  if (typeof part !== 'string')
    return ['oldOne' in part ? { oldOne: textInWords(part.oldOne) } : part];
  return textInWords(part.replace(BEFORE_TEN, PAUSE_MARK))
    .split(PAUSE_MARK)
    .flatMap((piece, at) => (at === 0 ? [piece] : [{ pause: 0.25 }, piece]));
}

type Messages = Readonly<Record<string, (...facts: never[]) => Wording>>;

/**
 * The same messages, with their numbers as words. Speech reads "Höhle 12." as "zwölfte", and
 * nearly every turn has a sentence that ends in a number.
 */
export function withNumbersInWords<Given extends Messages>(messages: Given): Given {
  const entries = Object.entries(messages).map(([id, message]) => [
    id,
    (...facts: never[]): Wording => [message(...facts)].flat().flatMap(partInWords),
  ]);
  return Object.fromEntries(entries) as Given;
}
