import { UNCLEAR } from '../../dialog/input';
import type { Heard, HeardNumber, Mishearings } from '../../dialog/input';
import { numberWord } from './number-words';

/** Alexa's own limit on a slot's value. */
const LONGEST_VALUE = 140;

const plain = (text: string): string =>
  text
    .normalize('NFC')
    .toLowerCase()
    .replace(/ö|oe/g, 'o')
    .replace(/ü|ue/g, 'u')
    .replace(/ß/g, 'ss');

/** "Zwo" is how careful speakers keep two apart from three. "Eine" answers "wie viele Höhlen?". */
const NUMBERS = new Map([
  ...Array.from({ length: 101 }, (_, value) => [plain(numberWord(value)), value] as const),
  ...Object.entries({ ein: 1, eine: 1, einen: 1, einer: 1, zwo: 2, hundert: 100 }),
]);

/** A comma between two digits is a decimal point. Any other parts two numbers. */
const wordsOf = (value: string): string[] =>
  plain(value)
    .replace(/(?<![\d,])(\d+),(\d+)(?![\d,])/g, '$1.$2')
    .split(/[\s,]+/)
    .filter(Boolean);

function numberIn(word: string): HeardNumber {
  return NUMBERS.get(word) ?? (/^-?\d+(\.\d+)?$/.test(word) ? Number(word) : UNCLEAR);
}

/** AMAZON.NUMBER should deliver digits, but simulators and custom slots deliver words too. */
export function readNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [/^\d+$/.test(value) ? Infinity : UNCLEAR];
  const numbers = wordsOf(value).map(numberIn);
  return numbers.includes(UNCLEAR) ? [UNCLEAR] : numbers;
}

/** "Nein" is left out, though it sounds like "neun": a refusal must never become a move. */
const SOUND_ALIKES = new Map(Object.entries({ sex: 6, zehen: 10, elfe: 11 }));
const IRREGULAR_ORDINALS = new Map(Object.entries({ erste: 1, dritte: 3, siebte: 7, achte: 8 }));
const JOINING_WORDS = [
  'und',
  'dann',
  'die',
  'der',
  'nach',
  'zu',
  'in',
  'Höhle',
  'Höhlen',
  'Raum',
  'Nummer',
].map(plain);

function repairWord(word: string): HeardNumber {
  const ordinal = word.replace(/(?<=te)[nrs]$/, '');
  return (
    SOUND_ALIKES.get(word) ??
    IRREGULAR_ORDINALS.get(ordinal) ??
    numberIn(ordinal.replace(/(?<=ig)ste$|te$|(?<=\d)\.$/, ''))
  );
}

export function repairNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [UNCLEAR];
  const numbers = wordsOf(value)
    .filter((word) => !JOINING_WORDS.includes(word))
    .map(repairWord);
  return numbers.length === 0 || numbers.includes(UNCLEAR) ? [UNCLEAR] : numbers;
}

export const mishearings: Mishearings = {
  saidFor(value) {
    if (value > 20 && value < 30) return [[value - 20, 20]]; // "drei und zwanzig" heard as 23
    return value >= 30 && value % 10 === 0 ? [[10 + value / 10]] : []; // "dreizehn" heard as 30
  },
  gluedDigits: [],
};
