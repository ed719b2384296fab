import { UNCLEAR } from '../../dialog/input';
import type { Heard, HeardNumber, Mishearings } from '../../dialog/input';

/** Alexa's own limit on a slot's value. */
const LONGEST_VALUE = 140;

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen'.split(
    ' ',
  );
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');

/** AMAZON.NUMBER should deliver digits, but simulators and custom slots deliver words too. */
export function readNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [/^\d+$/.test(value) ? Infinity : UNCLEAR];
  const words = value.toLowerCase().split(/[\s,]+|(?<=[a-z])-(?=[a-z])/);
  const numbers: HeardNumber[] = [];
  let afterTens = false;
  for (const word of words.filter(Boolean)) {
    const unit = UNITS.indexOf(word);
    const tens = TENS.indexOf(word);
    if (afterTens && unit >= 1 && unit <= 9) numbers.push(Number(numbers.pop()) + unit);
    else if (unit >= 0) numbers.push(unit);
    else if (tens >= 0) numbers.push(20 + tens * 10);
    else if (/^-?\d+(\.\d+)?$/.test(word)) numbers.push(Number(word));
    else return [UNCLEAR];
    afterTens = tens >= 0;
  }
  return numbers;
}

const ORDINALS =
  'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth'.split(
    ' ',
  );
const SOUND_ALIKES = new Map(
  Object.entries({ won: 1, to: 2, too: 2, tree: 3, for: 4, fore: 4, ate: 8 }),
);
const JOINING_WORDS = ['and', 'then', 'the', 'cave', 'caves', 'room', 'number'];

function repairWord(word: string): string {
  const ordinal = ORDINALS.indexOf(word) + 1;
  return String(SOUND_ALIKES.get(word) ?? (ordinal || word.replace(/(?<=\d)(st|nd|rd|th)$/, '')));
}

export function repairNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [UNCLEAR];
  const words = value
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  // In front of another word, "to" is only "to".
  const joins = (word: string, at: number): boolean =>
    JOINING_WORDS.includes(word) || (word === 'to' && at < words.length - 1);
  const runs = words.map((word, at) => (joins(word, at) ? '|' : repairWord(word))).join(' ');
  const numbers = runs.split('|').flatMap(readNumbers);
  return numbers.length === 0 || numbers.includes(UNCLEAR) ? [UNCLEAR] : numbers;
}

export const mishearings: Mishearings = {
  saidFor(value) {
    if (value > 20 && value < 30) return [[20, value - 20]]; // "twenty, one" heard as 21
    return value >= 30 && value % 10 === 0 ? [[10 + value / 10]] : []; // "thirteen" heard as 30
  },
  gluedDigits: ['2'], // "to three" heard as 23
};
