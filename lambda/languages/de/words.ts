import type { RoundedOdds } from '../../dialog/odds';

type Item = string | number;

export type Case = 'Nominativ' | 'Akkusativ' | 'Dativ';
type Gender = 'der' | 'die' | 'das';

export interface Noun {
  readonly gender: Gender;
  readonly one: string;
  readonly many: string;
  readonly manyDative: string;
  /** A weak noun takes an ending outside the nominative: "einen Diamanten". */
  readonly oneInflected: string;
}

const nounOf =
  (gender: Gender) =>
  (one: string, many = one, manyDative = many, oneInflected = one): Noun => ({
    gender,
    one,
    many,
    manyDative,
    oneInflected,
  });

export const masculine = nounOf('der');
export const feminine = nounOf('die');
export const neuter = nounOf('das');

type Articles = Readonly<Record<Case, Readonly<Record<Gender, string>>>>;

const DEFINITE: Articles = {
  Nominativ: { der: 'der', die: 'die', das: 'das' },
  Akkusativ: { der: 'den', die: 'die', das: 'das' },
  Dativ: { der: 'dem', die: 'der', das: 'dem' },
};

const INDEFINITE: Articles = {
  Nominativ: { der: 'ein', die: 'eine', das: 'ein' },
  Akkusativ: { der: 'einen', die: 'eine', das: 'ein' },
  Dativ: { der: 'einem', die: 'einer', das: 'einem' },
};

const singular = (noun: Noun, inCase: Case): string =>
  inCase === 'Nominativ' ? noun.one : noun.oneInflected;

export const the = (noun: Noun, inCase: Case = 'Akkusativ'): string =>
  `${DEFINITE[inCase][noun.gender]} ${singular(noun, inCase)}`;

/** A preposition with the dative article, which it swallows where it can. */
const withDative =
  (beforeFeminine: string, beforeOthers: string) =>
  (noun: Noun): string =>
    `${noun.gender === 'die' ? beforeFeminine : beforeOthers} ${noun.oneInflected}`;

export const toThe = withDative('zur', 'zum');
export const inThe = withDative('in der', 'im');
export const fromThe = withDative('von der', 'vom');

/** One is an article, which must agree with its noun: speech would read "1 Pfeil" as "eins Pfeil". */
export function count(amount: number, noun: Noun, inCase: Case = 'Akkusativ'): string {
  if (amount === 1) return `${INDEFINITE[inCase][noun.gender]} ${singular(noun, inCase)}`;
  if (inCase === 'Dativ') return `${amount === 0 ? 'keinen' : amount} ${noun.manyDative}`;
  return `${amount === 0 ? 'keine' : amount} ${noun.many}`;
}

function joined(items: readonly Item[], last: string): string {
  if (items.length <= 1) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

export const and = (items: readonly Item[]): string => joined(items, 'und');
export const or = (items: readonly Item[]): string => joined(items, 'oder');

/** "Höhle 3", or "den Höhlen 3 und 5". A bare number after "nach" or "in" sounds like a time of day. */
export function caves(numbers: readonly Item[], inCase: Case = 'Dativ'): string {
  if (numbers.length === 1) return `Höhle ${numbers[0]}`;
  return `${inCase === 'Dativ' ? 'den' : 'die'} Höhlen ${and(numbers)}`;
}

/** Caves in the order that they are passed through: "2, 3, dann 4". */
export function inOrder(items: readonly Item[]): string {
  return items.length <= 1
    ? items.join('')
    : `${items.slice(0, -1).join(', ')}, dann ${items.at(-1)}`;
}

/** In percent, because "1 zu 3" would be ambiguous. */
export function odds({ percent: { precision, part } }: RoundedOdds): string {
  if (part === 1) return `${precision === 'under' ? 'unter' : 'etwa'} einem Prozent`;
  if (precision === 'over') return `über ${part} Prozent`;
  return `${precision === 'about' ? 'etwa ' : ''}${part} Prozent`;
}
