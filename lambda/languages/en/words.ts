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

/** The form that agrees with the list: `agree(caves, 'is', 'are')`. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

export function caves(numbers: readonly number[]): string {
  return `${agree(numbers, 'cave', 'caves')} ${and(numbers)}`;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function vary(variety: number, ...choices: [string, ...string[]]): string {
  return choices[variety % choices.length] ?? choices[0];
}

/** A chance strictly between 0 and 1 as "1 in 3" or "about 9 in 10", never rounded to certainty. */
export function odds(chance: number): string {
  if (chance < 0.01) return 'less than 1 in 100';
  if (chance > 0.99) return 'more than 99 in 100';
  const rarer = Math.min(chance, 1 - chance);
  const tolerance = rarer / 12;
  for (let whole = 2; ; whole++) {
    const part = Math.round(chance * whole);
    const error = Math.abs(part / whole - chance);
    if (error <= tolerance) return `${error < 1e-6 ? '' : 'about '}${part} in ${whole}`;
  }
}
