import type { LanguagePack } from './pack';
import { phraseFinder } from './words';
import type { PhraseFinder, Reader, Words } from './words';

/** What is left of an utterance when some fillers are taken off its ends. */
export interface Trimmed {
  readonly words: Words;
  /** It followed a lead such as "I'd like to", so it must be a request. */
  readonly led: boolean;
}

/** Every place that a run of the phrases reaches from one of the starting places. */
function reach(words: Words, starts: Iterable<number>, find: PhraseFinder): Set<number> {
  const places = new Set(starts);
  // Iterating a Set also visits what is added on the way.
  for (const at of places) for (const { phrase } of find(words, at)) places.add(at + phrase.length);
  return places;
}

/** Gives every way of trimming an utterance, in groups that keep as many words, the most first. */
export function createTrimmer(pack: LanguagePack, reader: Reader): (words: Words) => Trimmed[][] {
  const openers = phraseFinder({ '': pack.openers }, reader.read);
  const leads = phraseFinder({ '': [...pack.openers, ...pack.leads] }, reader.read);
  const leadsBefore = phraseFinder({ '': pack.leadsBefore ?? [] }, reader.read);
  const openersAndLeads: PhraseFinder = (words, at) => [
    ...leads(words, at),
    ...leadsBefore(words, at).map((entry) => ({ ...entry, phrase: entry.phrase.slice(0, -1) })),
  ];
  const closers = phraseFinder({ '': pack.closers }, (text) => [...reader.read(text)].reverse());

  return (words) => {
    const opened = reach(words, [0], openers);
    const ends = [...reach([...words].reverse(), [0], closers)].map((cut) => words.length - cut);
    const groups: Trimmed[][] = words.map(() => []);
    for (const end of ends.sort((a, b) => b - a)) {
      for (const start of [...reach(words, opened, openersAndLeads)].sort((a, b) => a - b)) {
        const kept = words.slice(start, end);
        groups[reader.bare(kept).length - 1]?.push({ words: kept, led: !opened.has(start) });
      }
    }
    return groups.filter((group) => group.length > 0).reverse();
  };
}
