import { UNCLEAR } from '../../dialog/input';
import type { Heard, HeardNumber, Mishearings } from '../../dialog/input';
import { TENS } from './words';

/** Alexa's own limit on a slot's value. */
const LONGEST_VALUE = 140;

function wordsOf(text: string): string[] {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  return plain.split(/[\s,]+/).filter(Boolean);
}

const BELOW_THIRTY =
  wordsOf(`cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce
  quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro
  veinticinco veintiséis veintisiete veintiocho veintinueve`);

const VALUES = new Map<string, number>([
  ...BELOW_THIRTY.map((word, value) => [word, value] as const),
  ...TENS.map((word, at) => [word, 30 + at * 10] as const),
  ['un', 1],
  ['una', 1],
  ['veintiuna', 21],
  ['cien', 100],
]);

/** AMAZON.NUMBER should deliver digits, but simulators and custom slots deliver words too. */
export function readNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [/^\d+$/.test(value) ? Infinity : UNCLEAR];
  const words = wordsOf(value);
  const numbers: HeardNumber[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at] ?? '';
    const named = VALUES.get(word);
    const unit = words[at + 1] === 'y' ? (VALUES.get(words[at + 2] ?? '') ?? 0) : 0;
    if (named !== undefined && named >= 30 && unit >= 1 && unit <= 9) {
      numbers.push(named + unit);
      at += 2;
    } else if (named !== undefined) numbers.push(named);
    else if (/^-?\d+(\.\d+)?$/.test(word)) numbers.push(Number(word));
    else return [UNCLEAR];
  }
  return numbers;
}

/** Each names a cave, and so is feminine. "Cuarto" would be a room. */
const ORDINALS = wordsOf(
  'primera segunda tercera cuarta quinta sexta séptima octava novena décima',
);
const SOUND_ALIKES = new Map(
  Object.entries({
    tos: 2,
    tren: 3,
    cuadro: 4,
    siente: 7,
    nieve: 9,
    mueve: 9,
    dose: 12,
    vente: 20,
  }),
);
const JOINING_WORDS = wordsOf('y luego después a al la el cueva cuevas sala número');

function repairWord(word: string): string {
  const ordinal = ORDINALS.indexOf(word) + 1;
  return String(SOUND_ALIKES.get(word) ?? (ordinal || word.replace(/(?<=\d)\.?[ºª]$/, '')));
}

/** "Diez y seis" comes out as two caves, 10 and 6, which the dialog then reads back. */
export function repairNumbers(value: string): Heard {
  if (value.length > LONGEST_VALUE) return [UNCLEAR];
  const words = wordsOf(value);
  const joins = (word: string, at: number): boolean =>
    JOINING_WORDS.includes(word) && !(word === 'y' && TENS.includes(words[at - 1] ?? ''));
  const runs = words.map((word, at) => (joins(word, at) ? '|' : repairWord(word))).join(' ');
  const numbers = runs.split('|').flatMap(readNumbers);
  return numbers.length === 0 || numbers.includes(UNCLEAR) ? [UNCLEAR] : numbers;
}

/** These apply only to a value that is no cave, so those under 20 matter only on a small map. */
export const mishearings: Mishearings = {
  saidFor(value) {
    if (value > 20 && value < 30) return [[20, value - 20]]; // "veinte y uno" heard as 21
    if (value > 15 && value < 20) return [[10, value - 10]]; // "diez y seis" heard as 16
    return value === 12 || value === 13 ? [[value - 10]] : []; // "dos" as "doce", "tres" as "trece"
  },
  // No word that comes before a cave sounds like a number.
  gluedDigits: [],
};
