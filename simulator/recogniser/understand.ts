import { YES } from './built-ins';
import { createClauseMatcher } from './clauses';
import { NEGATIONS } from './english';
import { isNumber } from './numbers';
import { compile, firstOf, type LanguageModel, type Match, readings } from './grammar';
import { lazy } from './lazy';
import { createLooseMatcher } from './loose';
import { createSentenceMatcher } from './sentence';
import { SYNONYMS } from './synonyms';
import { core } from './trimming';
import { isSlot, pauses, toWords, type Words } from './words';

/** More than anyone says in one turn. The work of matching grows quickly with length. */
const MAX_WORDS = 30;
const EXPLANATION = /^(while|because|i|let me|so i) /;

/** "Nope, okay" is no consent, though each word could be a filler for the other. */
function isDoubtfulYes({ sample }: Match, words: Words): boolean {
  const unexplained = words.join(' ').replace(/\b(why not|no problem)\b/g, '');
  return sample.intent === YES && unexplained.split(' ').some((word) => NEGATIONS.has(word));
}

/** Finds the sample that an utterance means, trying the surest ways first. */
export function createUnderstanding(model: LanguageModel): (text: string) => Match | undefined {
  const grammar = compile(model);
  const sentence = createSentenceMatcher(grammar);
  const clauses = createClauseMatcher(grammar, sentence);
  const loose = lazy(() => createLooseMatcher(grammar));

  function harmless(words: Words): Match | undefined {
    const match = sentence.closely(words);
    return match && grammar.guessable.has(match.sample.intent) ? match : undefined;
  }

  /** "Hold on while I find a pen", or "this is hard, where am I": a harmless request, and chatter. */
  function amidChatter(words: Words): Match | undefined {
    if (words.some(isNumber)) return undefined;
    return firstOf([...words.keys()].slice(1), (cut) => {
      const [before, after] = [words.slice(0, cut), words.slice(cut)];
      const opening = EXPLANATION.test(after.join(' ')) ? harmless(before) : undefined;
      const mayClose = after.length > 2 && !before.some((word) => NEGATIONS.has(word));
      return opening ?? (mayClose ? harmless(after) : undefined);
    });
  }

  return (text) => {
    const words = toWords(text).map((word) =>
      grammar.known.has(word) ? word : (SYNONYMS.get(word) ?? word),
    );
    if (words.length === 0 || words.length > MAX_WORDS || words.some(isSlot)) return undefined;
    const match =
      sentence.broadly(words) ??
      clauses(words, pauses(text)) ??
      harmless(core(words)) ??
      loose()(readings(grammar, words)) ??
      amidChatter(words);
    return match && isDoubtfulYes(match, words) ? undefined : match;
  };
}
