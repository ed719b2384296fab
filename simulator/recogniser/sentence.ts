import { DISOWNED, GOAL, HESITATIONS, HOMOPHONES, ROUTE } from './english';
import { firstOf, type Grammar, type Match, type Reading, readings } from './grammar';
import { lazy } from './lazy';
import { isNumber } from './numbers';
import { remember } from './remember';
import { createStrictMatcher } from './strict';
import { trimmings } from './trimming';
import { NUMBER_SLOT, type Words } from './words';

/** Matches words that make one request and nothing else. */
export interface SentenceMatcher {
  /** Allows for fillers, and for nothing more. */
  readonly closely: (words: Words) => Match | undefined;
  /** Also allows for padding, stumbles and a sound-alike. */
  readonly broadly: (words: Words) => Match | undefined;
  /** Whether the word, said alone, would be taken as a slot's value. */
  readonly isBareValue: (word: string) => boolean;
}

export function createSentenceMatcher(grammar: Grammar): SentenceMatcher {
  const strict = lazy(() => createStrictMatcher(grammar));

  function isBareValue(word: string): boolean {
    const wordings = isNumber(word) ? [{ slot: NUMBER_SLOT }] : (grammar.wordings.get(word) ?? []);
    return wordings.some(({ slot }) => grammar.bySentence.has(slot));
  }

  function exact({ words, values }: Reading): Match | undefined {
    const sample = grammar.bySentence.get(words.join(' '));
    return sample && { sample, values };
  }

  const same = remember((words) => {
    const all = readings(grammar, words);
    return firstOf(all, exact) ?? firstOf(all, (reading) => strict().same(reading));
  });
  const padded = remember((words) => strict().padded(readings(grammar, words)));

  function closely(words: Words): Match | undefined {
    return same(words) ?? firstOf(trimmings(words, isBareValue).slice(1), same);
  }

  /** "Go to for": a sound-alike counts only at the end, where nothing but a number can stand. */
  function misspelt(words: Words): Match | undefined {
    const number = HOMOPHONES.get(words.at(-1) ?? '');
    const before = words.at(-2) ?? '';
    const expectsNumber = GOAL.has(before) || ROUTE.has(before) || strict().labels.has(before);
    return number && expectsNumber ? same([...words.slice(0, -1), number]) : undefined;
  }

  /** Drops a stammer, and a hesitation before the first number. After it, one may be a correction. */
  function fluent(words: Words): Words {
    const text = words
      .filter((word, index) => word !== words[index - 1] || isBareValue(word))
      .join(' ')
      .replace(DISOWNED, '$1 no ');
    const hesitation = HESITATIONS.exec(text);
    const isEarly = hesitation && !/\d/.test(text.slice(0, hesitation.index));
    return (isEarly ? text.replace(HESITATIONS, ' ') : text).split(' ');
  }

  function broadly(words: Words): Match | undefined {
    const match = closely(words);
    if (match) return match;
    const trimmed = trimmings(fluent(words), isBareValue);
    return firstOf(trimmed, (stage) => same(stage) ?? misspelt(stage)) ?? firstOf(trimmed, padded);
  }

  return { closely, broadly, isBareValue };
}
