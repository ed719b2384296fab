import { GOAL, HOMOPHONES, NEGATIONS, PIVOTS, ROUTE } from './english';
import { compile, type LanguageModel, type Match, type Reading, readings } from './grammar';
import { createLooseMatcher } from './loose';
import { isNumber } from './numbers';
import { createStrictMatcher } from './strict';
import { trimmings } from './trimming';

type Words = readonly string[];

function lazy<Value>(create: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= create());
}

function firstOf<Item>(
  items: readonly Item[],
  find: (item: Item) => Match | undefined,
): Match | undefined {
  for (const item of items) {
    const match = find(item);
    if (match) return match;
  }
  return undefined;
}

/** Finds the sample that an utterance means, trying the surest ways first. */
export function createUnderstanding(model: LanguageModel): (words: Words) => Match | undefined {
  const grammar = compile(model);
  const strict = lazy(() => createStrictMatcher(grammar));
  const loose = lazy(() => createLooseMatcher(grammar));

  function exact({ words, values }: Reading): Match | undefined {
    const sample = grammar.bySentence.get(words.join(' '));
    return sample && { sample, values };
  }

  function verbatim(words: Words): Match | undefined {
    return firstOf(readings(grammar, words), exact);
  }

  function reworded(words: Words): Match | undefined {
    return firstOf(trimmings(words), (trimmed) => {
      const all = readings(grammar, trimmed);
      return firstOf(all, exact) ?? firstOf(all, (reading) => strict().same(reading));
    });
  }

  function padded(words: Words): Match | undefined {
    return firstOf(trimmings(words), (trimmed) => strict().padded(readings(grammar, trimmed)));
  }

  /** "Go to for": a sound-alike counts only at the end, where nothing but a number can stand. */
  function misspelt(words: Words): Match | undefined {
    return firstOf(trimmings(words), (trimmed) => {
      const number = HOMOPHONES.get(trimmed.at(-1) ?? '');
      const before = trimmed.at(-2) ?? '';
      const expectsNumber = GOAL.has(before) || ROUTE.has(before) || strict().labels.has(before);
      return number && expectsNumber ? reworded([...trimmed.slice(0, -1), number]) : undefined;
    });
  }

  /** "No thanks, I'm good": the same thing said twice. */
  function doubled(words: Words): Match | undefined {
    return firstOf([...words.keys()].slice(1), (cut) => {
      const first = reworded(words.slice(0, cut));
      if (!first || first.values.length > 0) return undefined;
      const second = reworded(words.slice(cut));
      return second?.sample.intent === first.sample.intent ? second : undefined;
    });
  }

  /** "Nothing here, so go to five": a remark that asks for nothing, then the request. */
  function afterRemark(words: Words): Match | undefined {
    const cut = words.findLastIndex((word) => word === 'so' || word === 'lets');
    const remark = words.slice(0, Math.max(cut, 0));
    const isPlain = remark.every(
      (word) => !isNumber(word) && word !== 'if' && !strict().commandOf(word),
    );
    const last = remark.at(-1);
    if (last === undefined || !isPlain || NEGATIONS.has(last) || PIVOTS.has(last)) return undefined;
    return reworded(words.slice(cut)) ?? padded(words.slice(cut));
  }

  function similar(words: Words): Match | undefined {
    return loose()(readings(grammar, words));
  }

  const ways = [verbatim, reworded, misspelt, padded, doubled, afterRemark, similar];
  return (words) => firstOf(ways, (way) => way(words));
}
