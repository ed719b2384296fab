import { isBuiltIn, YES } from './built-ins';
import { CORRECTIONS, GOAL, ROUTE } from './english';
import { firstOf, type Grammar, type Match } from './grammar';
import { isNumber } from './numbers';
import {
  isDenial,
  isLocating,
  isReason,
  isReport,
  isResolve,
  isStatement,
  startsAfresh,
} from './remarks';
import type { SentenceMatcher } from './sentence';
import { isSlot, NUMBER_SLOT, type Words } from './words';

/** Matches words that hold two clauses. `pauses` are the places that punctuation marks. */
export function createClauseMatcher(
  grammar: Grammar,
  { closely, broadly, isBareValue }: SentenceMatcher,
): (words: Words, pauses: readonly number[]) => Match | undefined {
  function isAction(intent: string | undefined): boolean {
    return intent !== undefined && !isBuiltIn(intent) && !grammar.guessable.has(intent);
  }

  /** Whether the word, said alone, would set something in motion. */
  function isCommand(word: string): boolean {
    return isAction(grammar.bySentence.get(word)?.intent);
  }

  function isAside(words: Words): boolean {
    return !words.some(isCommand) && isStatement(words);
  }

  /** A request with a verb of its own, which a bare "maybe five" or "to five" lacks. */
  function inFull(words: Words): Match | undefined {
    const match = broadly(words);
    const [verb = ''] = match?.sample.words ?? [];
    const isBare = match?.sample.intent === grammar.bySentence.get(NUMBER_SLOT)?.intent;
    return isBare || isSlot(verb) || GOAL.has(verb) || ROUTE.has(verb) ? undefined : match;
  }

  /** "No thanks, I'm good" and "aim at five and fire" ask for one thing twice. */
  function doubled(first: Words, second: Words): Match | undefined {
    const one = closely(first) ?? (second[0] === 'and' ? broadly(first) : undefined);
    const other = one && closely(second);
    if (!other || one.sample.intent !== other.sample.intent) return undefined;
    if (one.values.length === 0) return other;
    return other.values.length === 0 || other.values.join() === one.values.join() ? one : undefined;
  }

  /** "Go to four, I mean go to five" says it over, and "go west, no, east" changes its one value. */
  function corrected(first: Words, second: Words): Match | undefined {
    const correction = CORRECTIONS.exec(second.join(' '))?.[0];
    const old = correction === undefined ? undefined : broadly(first);
    if (correction === undefined || !old || old.values.length === 0) return undefined;
    const rest = second.slice(correction.trim().split(' ').length);
    const [value = ''] = old.values;
    // "Two three, no, four five" may change one value or both, unless it starts as it did before.
    const isSwap = isBareValue(rest[0] ?? '') && (old.values.length === 1 || rest[0] === value);
    const match = isSwap
      ? broadly([...first.slice(0, first.indexOf(value)), ...rest])
      : inFull(rest);
    const isAlike = match?.sample.intent === old.sample.intent;
    return isAlike && match.values.length === old.values.length ? match : undefined;
  }

  /** "Nothing here, so go to five" and "four has bats, so go to five". */
  function afterRemark(remark: Words, request: Words): Match | undefined {
    const match = inFull(request);
    if (!match || match.sample.intent === YES) return undefined;
    const asked = broadly(remark);
    if (asked && isAction(asked.sample.intent)) {
      const isRestated = remark.some(isNumber)
        ? asked.values.join() === match.values.join()
        : asked.sample.intent === match.sample.intent;
      return isRestated ? match : undefined;
    }
    return !remark.some(isNumber) || (isReport(remark) && match.values.length > 0)
      ? match
      : undefined;
  }

  /** "Five looks safe, go there" and "he's in five, shoot him" point back to a number. */
  function pointingBack(remark: Words, request: Words, isSeparate: boolean): Match | undefined {
    const [number, ...others] = remark.filter(isNumber);
    if (number === undefined || others.length > 0 || isDenial(remark)) return undefined;
    if (request.some(isNumber)) return undefined;
    if (request.at(-1) === 'there' && request.length > 1 && (isSeparate || isLocating(remark))) {
      return broadly([...request.slice(0, -1), 'to', number]);
    }
    // Only a verb that takes "at" is aimed where something is: "fire", but not "run".
    return isLocating(remark) ? closely([...request, 'at', number]) : undefined;
  }

  /** "Shoot him, he's in five" points forward to one. */
  function pointingOn(request: Words, remark: Words): Match | undefined {
    const isPlain = /^(he|it|the|i (think|bet|know))\b/.test(remark.join(' ')) && isAside(remark);
    return isPlain && closely(request) ? pointingBack(remark, request, false) : undefined;
  }

  /** "Go to five, I think it's safe". */
  function beforeReason(request: Words, reason: Words): Match | undefined {
    const match = isReason(reason) && !reason.some(isCommand) ? broadly(request) : undefined;
    return match && match.sample.words.length > 1 ? match : undefined;
  }

  return (words, pauses) => {
    const cuts = [...words.keys()].slice(1).map((cut) => {
      const [before, after] = [words.slice(0, cut), words.slice(cut)];
      const isJoined = after[0] === 'and' && isResolve(before);
      return { before, after, isSeparate: pauses.includes(cut) || startsAfresh(after) || isJoined };
    });
    const remarks = cuts.filter(({ before }) => isAside(before));
    return (
      firstOf(
        cuts,
        ({ before, after }) =>
          corrected(before, after) ??
          doubled(before, after) ??
          beforeReason(before, after) ??
          pointingOn(before, after),
      ) ??
      firstOf(
        remarks,
        ({ before, after, isSeparate }) =>
          (isSeparate ? afterRemark(before, after) : undefined) ??
          pointingBack(before, after, isSeparate),
      )
    );
  };
}
