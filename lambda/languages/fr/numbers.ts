import { UNCLEAR } from '../../dialog/input';
import type { Heard, HeardNumber, Mishearings } from '../../dialog/input';

/** Alexa's own limit on a slot's value. */
const LONGEST_VALUE = 140;

const UNITS =
  'zero un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize'.split(
    ' ',
  );
const TENS = 'vingt trente quarante cinquante soixante'.split(' ');

/** The words of a number below 100, without accents, hyphens or "et". */
function nameOf(value: number): string {
  if (value < UNITS.length) return UNITS[value] ?? '';
  if (value < 20) return `dix ${nameOf(value - 10)}`;
  const base = value >= 80 ? 80 : Math.min(60, value - (value % 10));
  const tens = base === 80 ? 'quatre vingt' : (TENS[base / 10 - 2] ?? '');
  return value === base ? tens : `${tens} ${nameOf(value - base)}`;
}

const VALUES = new Map(Array.from({ length: 100 }, (_, value) => [nameOf(value), value]));
/** "Quatre-vingt-dix-sept". */
const MOST_WORDS = 4;

/** A comma stays as a word, since it keeps "dix, sept" apart. */
function wordsOf(value: string): string[] {
  return value
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replace(/(?<=[a-z])[-'’](?=[a-z])/g, ' ')
    .replace(/\bune\b/g, 'un')
    .replace(/\bvingts\b/g, 'vingt')
    .replace(/(?<=vingt|nte) et (?=un\b|onze)/g, ' ')
    .replaceAll(',', ' , ')
    .split(/\s+/)
    .filter(Boolean);
}

function numbersIn(words: readonly string[]): Heard {
  const numbers: HeardNumber[] = [];
  for (let at = 0; at < words.length;) {
    const word = words[at] ?? '';
    let length = Math.min(MOST_WORDS, words.length - at);
    const named = (): number | undefined => VALUES.get(words.slice(at, at + length).join(' '));
    while (length > 1 && named() === undefined) length--;
    const value = /^-?\d+(\.\d+)?$/.test(word) ? Number(word) : named();
    if (value !== undefined) numbers.push(value);
    else if (word !== ',') return [UNCLEAR];
    at += length;
  }
  return numbers;
}

/** AMAZON.NUMBER should deliver digits, but simulators and custom slots deliver words too. */
export function readNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [/^\d+$/.test(value) ? Infinity : UNCLEAR];
  // "3,5" may be a decimal or two caves, so it is left for the second try.
  return /\d,\d/.test(value) ? [UNCLEAR] : numbersIn(wordsOf(value));
}

const SOUND_ALIKES = new Map(
  Object.entries({
    hein: 'un',
    premier: 'un',
    premiere: 'un',
    de: 'deux',
    troie: 'trois',
    troyes: 'trois',
    cinqu: 'cinq',
    cette: 'sept',
    set: 'sept',
    sete: 'sept',
    neuv: 'neuf',
    dis: 'dix',
    douce: 'douze',
    vin: 'vingt',
    vins: 'vingt',
    vain: 'vingt',
  }),
);
const JOINING_WORDS = [
  'et',
  'puis',
  'ensuite',
  'la',
  'le',
  'en',
  'a',
  'grotte',
  'grottes',
  'salle',
  'numero',
];
/** In front of another word, these are only themselves. */
const SMALL_WORDS = ['de', 'cette', 'dis'];

function repairWord(word: string): string {
  const stem = word.replace(/ieme$|(?<=\d)(e|eme|er|re|ere)$/, '');
  return SOUND_ALIKES.get(stem) ?? (VALUES.has(`${stem}e`) ? `${stem}e` : stem);
}

export function repairNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE || /^\s*-?\d+,\d+\s*$/.test(value)) return [UNCLEAR];
  const words = wordsOf(value);
  const joins = (word: string, at: number): boolean =>
    JOINING_WORDS.includes(word) || (SMALL_WORDS.includes(word) && at < words.length - 1);
  const numbers = numbersIn(words.map((word, at) => (joins(word, at) ? ',' : repairWord(word))));
  return numbers.length === 0 ? [UNCLEAR] : numbers;
}

export const mishearings: Mishearings = {
  saidFor(value) {
    if (value >= 17 && value <= 19) return [[10, value - 10]]; // "dix, sept" heard as 17
    if (value > 20 && value < 30) return [[20, value - 20]]; // "vingt et un" heard as 21
    if (value === 80) return [[4, 20]]; // "quatre, vingt"
    return value > 80 ? [[4, 20, value - 80]] : [];
  },
  gluedDigits: ['2'], // "de trois" heard as 23
};
