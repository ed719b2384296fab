import type { RoundedOdds } from '../../dialog/odds';
import { agree } from '../text';

type Item = string | number;

export interface Noun {
  readonly one: string;
  readonly many: string;
  readonly isFeminine: boolean;
}

const masculine = (one: string, many: string): Noun => ({ one, many, isFeminine: false });
const feminine = (one: string, many: string): Noun => ({ one, many, isFeminine: true });

/** All that gets counted. */
export const NOUNS = {
  arrow: feminine('flecha', 'flechas'),
  beholder: masculine('Contemplador', 'Contempladores'),
  cave: feminine('cueva', 'cuevas'),
  cleanKill: masculine('tiro limpio', 'tiros limpios'),
  column: feminine('columna', 'columnas'),
  contest: masculine('torneo', 'torneos'),
  day: masculine('día', 'días'),
  dungeon: feminine('mazmorra', 'mazmorras'),
  gem: feminine('gema', 'gemas'),
  hit: masculine('flechazo', 'flechazos'),
  hunt: feminine('cacería', 'cacerías'),
  otyugh: masculine('Otyugh', 'Otyughs'),
  pit: masculine('pozo', 'pozos'),
  place: masculine('lugar', 'lugares'),
  point: masculine('punto', 'puntos'),
  roost: feminine('colonia de murciélagos', 'colonias de murciélagos'),
  rope: feminine('cuerda', 'cuerdas'),
  row: feminine('fila', 'filas'),
  shortcut: masculine('atajo', 'atajos'),
  spoon: feminine('cuchara', 'cucharas'),
  star: feminine('estrella', 'estrellas'),
  step: masculine('paso', 'pasos'),
  stone: feminine('piedra', 'piedras'),
  thief: masculine('ladrón', 'ladrones'),
  time: feminine('vez', 'veces'),
  torch: feminine('antorcha', 'antorchas'),
  turn: masculine('turno', 'turnos'),
  win: feminine('victoria', 'victorias'),
  wumpus: masculine('Wumpus', 'Wumpus'),
} as const;

export const TENS = [
  'treinta',
  'cuarenta',
  'cincuenta',
  'sesenta',
  'setenta',
  'ochenta',
  'noventa',
];

/** A voice may read a final 1 as "uno", which no noun can follow, so those numbers are words. */
function beforeNoun(amount: number, isFeminine: boolean): string {
  if (amount % 10 !== 1 || amount % 100 === 11 || amount > 200) return String(amount);
  if (amount > 100) return `ciento ${beforeNoun(amount - 100, isFeminine)}`;
  if (amount === 21) return isFeminine ? 'veintiuna' : 'veintiún';
  const one: string = isFeminine ? 'una' : 'un';
  return amount === 1 ? one : `${TENS[(amount - 31) / 10]} y ${one}`;
}

export function count(amount: number, { one, many, isFeminine }: Noun): string {
  return `${beforeNoun(amount, isFeminine)} ${amount === 1 ? one : many}`;
}

/** "te quedan 3 flechas", "te queda una flecha" or "no te quedan flechas". */
export function remaining(amount: number, noun: Noun): string {
  if (amount === 0) return `no te quedan ${noun.many}`;
  return `te ${amount === 1 ? 'queda' : 'quedan'} ${count(amount, noun)}`;
}

function joined(items: readonly Item[], last: string): string {
  if (items.length <= 1) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${last} ${items.at(-1)}`;
}

/** What begins with the sound of o, such as "oeste", 8 and 11, takes "u" for "o". */
const STARTS_WITH_O = /^(o|8|11\b)/i;

export const and = (items: readonly Item[]): string => joined(items, 'y');
export const nor = (items: readonly Item[]): string => joined(items, 'ni');
export const or = (items: readonly Item[]): string =>
  joined(items, STARTS_WITH_O.test(String(items.at(-1))) ? 'u' : 'o');

/** In the order that they are passed through. "10 y 6" would sound like 16. */
export const inOrder = (items: readonly Item[]): string => joined(items, 'y luego');

/** Caves with their article, "la 5", which also keeps two numbers from merging. */
export const each = (numbers: readonly number[]): string[] => numbers.map((cave) => `la ${cave}`);

/** Bare numbers. After 10 or 20, "y" and a digit would be heard as one number. */
export function numbers(list: readonly number[]): string {
  const [before = 0, last = 0] = list.slice(-2);
  return list.length > 1 && before % 10 === 0 && last < 10 ? joined(list, 'y la') : and(list);
}

export function caves(list: readonly number[]): string {
  return `${agree(list, 'la cueva', 'las cuevas')} ${numbers(list)}`;
}

/** "a" and "de" contract with "el". */
export const to = (name: string): string =>
  name.startsWith('el ') ? `al ${name.slice(3)}` : `a ${name}`;
export const of = (name: string): string =>
  name.startsWith('el ') ? `del ${name.slice(3)}` : `de ${name}`;

/** A chance, to follow "de". */
export function odds({ precision, part, whole }: RoundedOdds): string {
  const fraction = `${beforeNoun(part, true)} entre ${whole}`;
  return {
    exactly: fraction,
    about: `${fraction}, más o menos`,
    under: `menos de ${fraction}`,
    over: `más de ${fraction}`,
  }[precision];
}
