import { isBuiltIn, YES } from './built-ins';
import { AUXILIARIES, GOAL, isQuestion, NEGATIONS, ROUTE } from './english';
import { firstOf, type Grammar, type Match } from './grammar';
import { isNumber } from './numbers';
import type { SentenceMatcher } from './sentence';
import type { Words } from './words';

/** Words with which a request starts afresh, even with no pause before it. */
const FRESH_START = /^(so|lets|i (will|want to|would like to|am going to)|time to) /;
/** A remark with one of these leaves what follows it in doubt. */
const DOUBT =
  /^(do not|never|not)\b|\b(if|unless|whether|when|before|after|until|or|doubt|suppose|imagine|wonder|later|tomorrow|next time|someday)\b/;
/** A remark that ends in one of these has not ended: "I don't think I'll go". */
const UNFINISHED =
  /\b(think|believe|sure|say|saying|said|know|mean|that|way|chance|afraid|to|why|ever)$/;
/** A remark that ends by saying where someone other than the speaker is. */
const LOCATING = /\b(is|hiding|(?<!\b(i|we) (\w+ ){0,2})be) in (\w+ )?\d+$/;
/** A clause that only explains the request before it. */
const REASON =
  /^(because|since) |^(i (think|bet|hope|reckon|am sure) )?(it|that|he) (\w+ )?(is|be|looks|seems) (safe|clear|fine|there|in there)$/;

/** Matches words that hold two clauses. `pauses` are the places that punctuation marks. */
export function createClauseMatcher(
  grammar: Grammar,
  { closely, broadly, isBareValue }: SentenceMatcher,
): (words: Words, pauses: readonly number[]) => Match | undefined {
  function isRemark(words: Words): boolean {
    const text = words.join(' ');
    const last = words.at(-1) ?? '';
    const commands = words.flatMap((word) => grammar.bySentence.get(word)?.intent ?? []);
    return (
      commands.every(isBuiltIn) &&
      !isQuestion(words) &&
      !DOUBT.test(text) &&
      !UNFINISHED.test(text) &&
      !(NEGATIONS.has(last) && last !== 'nothing') &&
      !AUXILIARIES.has(last)
    );
  }

  /** "No thanks, I'm good" and "aim at five and fire" ask for one thing twice. */
  function doubled(first: Words, second: Words): Match | undefined {
    const one = closely(first);
    const other = one && closely(second);
    if (!other || one.sample.intent !== other.sample.intent) return undefined;
    if (one.values.length === 0) return other;
    return other.values.length === 0 ? one : undefined;
  }

  /** "Nothing here, so go to five". */
  function afterRemark(remark: Words, request: Words): Match | undefined {
    const [verb = ''] = request.filter((word) => word !== 'so' && word !== 'um');
    const hasVerb = !isBareValue(verb) && !GOAL.has(verb) && !ROUTE.has(verb);
    const match = hasVerb && !remark.some(isNumber) ? broadly(request) : undefined;
    return match?.sample.intent === YES ? undefined : match;
  }

  /** "Five looks safe, go there" and "he's in five, shoot him" point back to a number. */
  function pointingBack(remark: Words, request: Words, isSeparate: boolean): Match | undefined {
    const [number, ...others] = remark.filter(isNumber);
    const isDenied = remark.some((word) => NEGATIONS.has(word));
    if (number === undefined || others.length > 0 || isDenied) return undefined;
    if (request.some(isNumber)) return undefined;
    const isLocating = LOCATING.test(remark.join(' '));
    if (request.at(-1) === 'there' && request.length > 1 && (isSeparate || isLocating)) {
      return broadly([...request.slice(0, -1), 'to', number]);
    }
    // Only a verb that takes "at" is aimed where something is: "fire", but not "run".
    return isLocating ? closely([...request, 'at', number]) : undefined;
  }

  /** "Go to five, I think it's safe". */
  function beforeReason(request: Words, reason: Words): Match | undefined {
    const isPlain =
      REASON.test(reason.join(' ')) &&
      !reason.some((word) => isNumber(word) || NEGATIONS.has(word));
    const match = isPlain && !DOUBT.test(reason.join(' ')) ? closely(request) : undefined;
    return match && match.sample.words.length > 1 ? match : undefined;
  }

  return (words, pauses) => {
    const cuts = [...words.keys()].slice(1).map((cut) => ({
      before: words.slice(0, cut),
      after: words.slice(cut),
      isSeparate: pauses.includes(cut) || FRESH_START.test(words.slice(cut).join(' ')),
    }));
    return (
      firstOf(cuts, ({ before, after }) => doubled(before, after) ?? beforeReason(before, after)) ??
      firstOf(cuts, ({ before, after, isSeparate }) => {
        if (!isRemark(before)) return undefined;
        return (
          (isSeparate ? afterRemark(before, after) : undefined) ??
          pointingBack(before, after, isSeparate)
        );
      })
    );
  };
}
