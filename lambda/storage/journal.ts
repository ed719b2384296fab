import { isSameJson } from '../dialog/json';
import type { Result } from '../dialog/scores';

/** The journal travels in every response, and Alexa limits a response's size. */
export const MOST_JOURNAL_BYTES = 2500;

/** Results that wait for the store. Many are alike, so each is written out once. */
export interface Journal {
  readonly distinct: readonly Result[];
  /** Indexes of `distinct`, oldest first. */
  readonly order: readonly number[];
}

export const EMPTY_JOURNAL: Journal = { distinct: [], order: [] };

export function resultsIn({ distinct, order }: Journal): Result[] {
  return order.flatMap((index) => distinct[index] ?? []);
}

export function journalOf(results: readonly Result[]): Journal {
  const distinct: Result[] = [];
  const order = results.map((result) => {
    const index = distinct.findIndex((other) => isSameJson(other, result));
    return index >= 0 ? index : distinct.push(result) - 1;
  });
  return { distinct, order };
}

/** The journal with these results at its end, or null if there is no room for them. */
export function appended(journal: Journal, results: readonly Result[]): Journal | null {
  const longer = journalOf([...resultsIn(journal), ...results]);
  return JSON.stringify(longer).length <= MOST_JOURNAL_BYTES ? longer : null;
}
