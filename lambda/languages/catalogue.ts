import type { Line, Messages } from '../dialog/lines';
import type { Speech, Wording } from './speech';

/** A sentence for each message. One that is missing, or takes other facts, doesn't compile. */
export type Catalogue<Part = Messages> = {
  readonly [Id in keyof Part]: (...facts: Extract<Part[Id], unknown[]>) => Wording;
};

export function word(lines: readonly Line[], catalogue: Catalogue): Speech {
  return lines.flatMap(({ id, facts }) => {
    // `line` has already checked these facts against this message.
    const message = catalogue[id] as (...facts: readonly unknown[]) => Wording;
    return message(...facts);
  });
}

/** A line without its sounds and pauses, for a card, a screen or a terminal. */
export function plainText(line: Line, catalogue: Catalogue): string {
  return word([line], catalogue)
    .filter((part) => typeof part === 'string')
    .join(' ');
}
