import { english } from './en';
import type { Speech, Wording } from './speech';

/** English sets the shape: another language with a message missing doesn't compile. */
export type Catalogue = typeof english;
export type MessageId = keyof Catalogue;

/** Something to say, not yet worded. */
export interface Line {
  readonly id: MessageId;
  readonly facts: readonly unknown[];
}

export function line<Id extends MessageId>(id: Id, ...facts: Parameters<Catalogue[Id]>): Line {
  return { id, facts };
}

const LANGUAGES = new Map<string, Catalogue>([['en', english]]);

export function catalogueFor(locale: string): Catalogue {
  return LANGUAGES.get(locale.split('-')[0] ?? '') ?? english;
}

export function word(lines: readonly Line[], catalogue: Catalogue): Speech {
  return lines.flatMap(({ id, facts }) => {
    // `line` has already checked these facts against this message.
    const message = catalogue[id] as (...facts: readonly unknown[]) => Wording;
    return message(...facts);
  });
}
