/** Pieces of pattern that several intents share. */

export const CORRECTION = '(no|no wait|I mean|sorry|actually|make that)';
const CAVES = ['{caveOne}', '{caveTwo}', '{caveThree}', '{caveFour}', '{caveFive}'];

/** Paths of two to five caves, joined in each of the ways that people list things. */
export const PATH = `(${[2, 3, 4, 5]
  .flatMap((length) => {
    const caves = CAVES.slice(0, length);
    const lastJoinedByAnd = `${caves.slice(0, -1).join(' ')} and ${caves.at(-1)}`;
    return [caves.join(' '), caves.join(' then '), caves.join(' and '), lastJoinedByAnd];
  })
  .join('|')})`;

/** Paths of two to five caves, said plainly. */
export const PLAIN_PATH = `(${[2, 3, 4, 5].map((length) => CAVES.slice(0, length).join(' ')).join('|')})`;
