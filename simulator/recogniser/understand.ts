import { NO, YES } from './built-ins';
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
const HINDSIGHT =
  /\b(should|could|would|might|must) have (shot|run|hit|put|let|come)\b|\b(i|we|you) (have |had |just )*shot (\w+ ){0,3}\d+$/;
const EXPLANATION = /^(while|because|i|let me|so i|the \w+ is|\w+ is at) /;

/** "Nope, okay" is no consent, though each word could be a filler for the other. */
function isDoubtfulYes({ sample }: Match, words: Words): boolean {
  const unexplained = words.join(' ').replace(/\b(why not|no problem)\b/g, '');
  return sample.intent === YES && unexplained.split(' ').some((word) => NEGATIONS.has(word));
}

/** "Five, not five" asks for a value and refuses it. */
function isContradiction(words: Words): boolean {
  return /\b(\d+) (not|instead of) \1\b\D*$/.test(words.join(' '));
}

/** "I shot" and "I should have shot" look back, though "I" and "have a shot" lead to requests. */
function isHindsight(words: Words): boolean {
  return HINDSIGHT.test(words.join(' '));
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

  /** "I zoned out, what was all that": the last part between pauses that comes near a sample. */
  function inOnePart(words: Words, cuts: readonly number[]): Match | undefined {
    if (cuts.length === 0 || words.some(isNumber)) return undefined;
    const parts = [0, ...cuts].map((start, index) => words.slice(start, cuts[index]));
    return firstOf(parts.reverse(), (part) =>
      part.length > 1 ? (harmless(part) ?? loose()(readings(grammar, part))) : undefined,
    );
  }

  /** "No, I've got things to do": a refusal, with a reason that asks for nothing. */
  function refusal([first = '', ...reason]: Words): Match | undefined {
    const match = /^(i|that|it|thanks|thank|not|we)$/.test(reason[0] ?? '')
      ? sentence.closely([first])
      : undefined;
    const isPlain = !reason.some(
      (word) => isNumber(word) || /^(yes|yeah|but|said|meant?|idea|know)$/.test(word),
    );
    return isPlain && match?.sample.intent === NO && NEGATIONS.has(first) ? match : undefined;
  }

  return (text) => {
    const words = toWords(text).map((word) =>
      grammar.known.has(word) ? word : (SYNONYMS.get(word) ?? word),
    );
    if (words.length === 0 || words.length > MAX_WORDS || words.some(isSlot)) return undefined;
    if (isContradiction(words) || isHindsight(words)) return undefined;
    const cuts = pauses(text);
    const match =
      sentence.broadly(words) ??
      clauses(words, cuts) ??
      harmless(core(words)) ??
      loose()(readings(grammar, words)) ??
      amidChatter(words) ??
      inOnePart(words, cuts) ??
      refusal(words);
    return match && isDoubtfulYes(match, words) ? undefined : match;
  };
}
