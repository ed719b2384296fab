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

export const mishearings: Mishearings = {
  saidFor(value) {
    if (value > 20 && value < 30) return [[20, value - 20]]; // "twenty, one" heard as 21
    return value >= 30 && value % 10 === 0 ? [[10 + value / 10]] : []; // "thirteen" heard as 30
  },
  gluedDigits: ['2'], // "to three" heard as 23
};
