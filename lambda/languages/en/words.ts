import type { RoundedOdds } from '../../dialog/odds';
import { agree } from '../text';

type Item = string | number;

function joined(items: readonly Item[], last: string): string {
  if (items.length <= 2) return items.join(` ${last} `);
  return `${items.slice(0, -1).join(', ')}, ${last} ${items.at(-1)}`;
}

export const and = (items: readonly Item[]): string => joined(items, 'and');
export const or = (items: readonly Item[]): string => joined(items, 'or');

/** Caves in the order that they are passed through: "2, 3, then 4". */
export function inOrder(items: readonly Item[]): string {
  return items.length === 2 ? items.join(', then ') : joined(items, 'then');
}

export function count(amount: number, one: string, many = `${one}s`): string {
  return `${amount === 0 ? 'no' : amount} ${amount === 1 ? one : many}`;
}

export function caves(numbers: readonly number[]): string {
  return `${agree(numbers, 'cave', 'caves')} ${and(numbers)}`;
}

const QUALIFIERS: Readonly<Record<RoundedOdds['precision'], string>> = {
  exactly: '',
  about: 'about ',
  under: 'less than ',
  over: 'more than ',
};

export const odds = ({ precision, part, whole }: RoundedOdds): string =>
  `${QUALIFIERS[precision]}${part} in ${whole}`;
