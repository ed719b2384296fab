/** Pieces of pattern that several intents share. */

export const CORRECTION = '(no|no espera|digo|perdón|mejor|no mejor|quiero decir)';
/** A cave is "la cinco" after "cueva", and "el cinco" after "número". */
export const TO = '(a la|al|a|a la cueva)';
export const IN = '(en la|en el|en la cueva)';
/** Before a direction: "al norte", "a la derecha", "hacia arriba". */
export const TOWARD = '(al|a la|hacia el|hacia)';

const CAVES = ['{caveOne}', '{caveTwo}', '{caveThree}', '{caveFour}', '{caveFive}'];

/** Lists of two to five slots, with each pair of links: the usual one, and the last. */
export function listsOf(slots: readonly string[], links: readonly [string, string][]): string {
  const lists = [2, 3, 4, 5].flatMap((length) =>
    links.map(
      ([link, last]) =>
        `${slots.slice(0, length - 1).join(` ${link} `)} ${last} ${slots[length - 1]}`,
    ),
  );
  return `(${lists.join('|')})`;
}

/** Paths joined in each of the ways that people list things. */
export const PATH = listsOf(CAVES, [
  ['', ''],
  ['', 'y'],
  ['luego', 'luego'],
  ['', 'y luego'],
  ['la', 'y la'],
]);

export const PLAIN_PATH = listsOf(CAVES, [
  ['', ''],
  ['', 'y'],
]);
