/** Pieces of pattern that several intents share. */

export const CORRECTION = '(non|non attends|pardon|enfin|non plutôt|je veux dire)';
/** A cave is "la cinq" after "grotte", and "le cinq" after "numéro". */
export const TO = '(en|à la|dans la|au|dans la grotte)';
export const IN = '(en|dans la|dans la grotte)';
/** Before a direction: "au nord", "à gauche", "vers l'est", "en haut". */
export const TOWARD = '(au|à|vers le|vers|en)';

const CAVES = ['{caveOne}', '{caveTwo}', '{caveThree}', '{caveFour}', '{caveFive}'];

/** Lists of two to five slots, with each pair of links: the usual one, and the last. */
export function listsOf(slots: readonly string[], links: readonly [string, string][]): string {
  const lists = links.flatMap(([link, last]) =>
    [1, 2, 3, 4].map((end) => [slots.slice(0, end).join(` ${link} `), last, slots[end]].join(' ')),
  );
  return `(${lists.join('|')})`;
}

/** "Puis" keeps "dix, sept" from being heard as one number. */
export const PATH = listsOf(CAVES, [
  ['', ''],
  ['', 'et'],
  ['puis', 'puis'],
  ['', 'puis'],
]);
