/** Pieces of pattern that several intents share. */

export const CORRECTION = '(nein|nee|nein warte|ich meine|Quatsch|äh nein)';

/** Runs of two to five slots, joined by nothing, by "dann", by "und", or by a last "und". */
export function listsOf(slots: readonly string[], isPlain = false): string {
  const lists = [2, 3, 4, 5].flatMap((length) => {
    const run = slots.slice(0, length);
    const lastJoined = `${run.slice(0, -1).join(' ')} und ${run.at(-1)}`;
    const joined = isPlain ? [] : [run.join(' dann '), run.join(' und '), lastJoined];
    return [run.join(' '), ...joined];
  });
  return `(${lists.join('|')})`;
}

const CAVES = ['{caveOne}', '{caveTwo}', '{caveThree}', '{caveFour}', '{caveFive}'];

export const PATH = listsOf(CAVES);
export const PLAIN_PATH = listsOf(CAVES, true);
