import type { RoundedOdds } from '../../dialog/odds';
import { agree } from '../text';

type Item = string | number;

/** Spoken, "4, 20" is 80, "10, 7" is 17 and "20, 3" is 23. */
const RUNS_TOGETHER = /(?<=\b4), (?=20\b)|(?<=\b10), (?=[7-9]\b)|(?<=\b[2-6]0), (?=[1-9]\b)/g;

/** A list with commas alone, but for a `link` between numbers that would be heard as one. */
export function listed(items: readonly Item[], link = 'et'): string {
  return apart(items.join(', ').replace(RUNS_TOGETHER, ` ${link} `));
}

/** Spoken, "20 et 1" is 21. */
const apart = (list: string): string => list.replace(/(?<=[2-6]0 et) (?=1\b)/g, ' aussi ');

function joined(items: readonly Item[], last: string): string {
  if (items.length <= 1) return items.join('');
  return apart(`${listed(items.slice(0, -1), last)} ${last} ${items.at(-1)}`);
}

export const and = (items: readonly Item[]): string => joined(items, 'et');

export const or = (items: readonly Item[]): string => joined(items, 'ou');

/** A voice may read "la 1" as "la un" or as "la une". */
export const theCave = (cave: number): string => (cave === 1 ? 'la grotte 1' : `la ${cave}`);

/** Before a cave's number, or a list of them. Spoken, "en 20" is "en vain". */
export const inCave = (cave: Item): string => `${String(cave) === '20' ? 'dans la' : 'en'} ${cave}`;

/** Caves by their numbers: "la 4 ou la 9". */
export const oneOf = (numbers: readonly number[]): string => or(numbers.map(theCave));
export const allOf = (numbers: readonly number[]): string => and(numbers.map(theCave));

/** Every step has its "puis", or "10, 7" could be heard as 17, and "4, 20" as 80. */
export const inOrder = (items: readonly Item[]): string => items.join(', puis ');

export const stepByStep = (path: readonly number[]): string => inOrder(path.map(theCave));

/** Zero takes the singular. */
export function plural(amount: number, one: string, many = `${one}s`): string {
  return amount < 2 ? one : many;
}

/** So many of a masculine noun. */
export function count(amount: number, one: string, many?: string): string {
  return `${amount === 1 ? 'un' : amount} ${plural(amount, one, many)}`;
}

/** A voice may read these digits with "un", whatever the noun. */
const FEMININE_NUMBERS: Readonly<Record<number, string>> = {
  1: 'une',
  21: 'vingt et une',
  31: 'trente et une',
  41: 'quarante et une',
  51: 'cinquante et une',
  61: 'soixante et une',
  81: 'quatre-vingt-une',
};

export function countFeminine(amount: number, one: string, many?: string): string {
  return `${FEMININE_NUMBERS[amount] ?? amount} ${plural(amount, one, many)}`;
}

export const arrowCount = (amount: number): string => countFeminine(amount, 'flèche');
export const caveCount = (amount: number): string => countFeminine(amount, 'grotte');

export function caves(numbers: readonly number[]): string {
  return `${agree(numbers, 'la grotte', 'les grottes')} ${and(numbers)}`;
}

/** "À" before a name with its article: "au Puits", "à la Forge". */
export function to(name: string): string {
  return `à ${name}`.replace(/^à le /, 'au ').replace(/^à les /, 'aux ');
}

/** "De" before a name with its article: "du Puits", "de la Forge". */
export function of(name: string): string {
  return `de ${name}`.replace(/^de le /, 'du ').replace(/^de les /, 'des ');
}

const QUALIFIERS: Readonly<Record<RoundedOdds['precision'], string>> = {
  exactly: '',
  about: 'environ ',
  under: 'moins de ',
  over: 'plus de ',
};

/** "Une chance sur 3", "moins d'une chance sur 100". */
export function odds({ precision, part, whole }: RoundedOdds): string {
  const chances = `${QUALIFIERS[precision]}${countFeminine(part, 'chance')}`;
  return `${chances.replace('de une', "d'une")} sur ${whole}`;
}
