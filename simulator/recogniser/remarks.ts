import { AUXILIARIES, isQuestion, NEGATIONS } from './english';
import { isNumber } from './numbers';
import type { Words } from './words';

/** Words with which a request starts afresh, even with no pause before it. */
const FRESH_START = /^(so|lets|i (will|want to|would like to|am going to)|time to) /;
/** A remark with one of these leaves the request in doubt. */
const DOUBT =
  /^(do not|never|not)\b|\b(if|unless|whether|when|before|after|until|or|doubt|suppose|imagine|wonder|later|tomorrow|next time|someday)\b/;
/** A remark with one of these may be quoting the request, not making it. */
const HEARSAY =
  /\b(says?|said|saying|tells?|told|telling|asks?|asked|asking|shout\w*|yell\w*|suggest\w*|wrote|reads|wants|last (time|game)|usually|always|sometimes|example)\b/;
/** A remark that ends in one of these has not ended: "I don't think I'll go". */
const UNFINISHED =
  /\b(think|believe|sure|know|mean|that|(?<!your )way|chance|afraid|to|why|ever|where|what|how|like|goes)$/;
/** A remark that ends by saying where someone other than the speaker is. */
const LOCATING = /\b(is|hiding|(?<!\b(i|we) (\w+ ){0,2})be|(him|it)) in (\w+ )?\d+$/;
/** What speakers say of themselves before "and": "be brave and go", "I'll risk it and go". */
const RESOLVE =
  /^(\w+ ){0,2}(i will|we will|lets|i am going to|we are going to|i want to|time to) |^(be|play|risk|take a) /;
/** Clauses that give a request's reason, its purpose, or a good opinion of it. */
const REASONS = [
  /^(because|cause|cos|since|as (it|he|that|there)|so (that )?(i|we) can) /,
  /^((and|lets|and lets|i) )?(hope|hopefully|pray) /,
  /^(and|to|lets|and lets) (see (what|if|whether|how)|look|listen|sniff|(have|take) a (look|peek|sniff)|find out|check|keep (an|my|your|our)|get it over|finish (him|it|this))\b/,
  /^(i (think|bet|reckon|am sure|know) )?(it|that( one)?|he) (\w+ ){0,3}(is|be|looks|seems|sounds)( \w+){0,2} (safe|safest|clear|fine|okay|good|empty|new|unexplored|there|hiding)$/,
  /^(i (think|bet|reckon|am sure|know) )?that is where (he|it) (\w+ )?is( hiding)?$/,
  /^(i|we) ((can )?(smell|hear) (him|it)( there)?|have (got )?a good feeling( about \w+)?)$/,
];
/** A denial that belongs to a reason, and takes nothing back: "because there is no draft". */
const INNER_DENIAL = /\b(is|are|was|were|do|did|does|can|have|has) (no|not|nothing) (?=\w)/;
/** The one reason that is put in the negative. */
const NOVELTY =
  /^((because|cause|since|as) )?(i|we) have (not|never) (been|tried|seen|visited|explored)( (in|to))?( (there|it|that|that one))?( yet| before)?$/;
/** Words with which a speaker thinks better of what was just asked. */
const SECOND_THOUGHTS =
  /\b(wait|actually|but|cancel|stop|kidding|joking|instead|maybe|bad|wrong|mistake|silly)\b/;

export function startsAfresh(words: Words): boolean {
  return FRESH_START.test(words.join(' '));
}

export function isDenial(words: Words): boolean {
  return words.some((word) => NEGATIONS.has(word));
}

/** Whether the words are a whole statement, which leaves a request after it standing. */
export function isStatement(words: Words): boolean {
  const text = words.join(' ');
  const last = words.at(-1) ?? '';
  return (
    !isQuestion(words) &&
    !DOUBT.test(text) &&
    !HEARSAY.test(text) &&
    !UNFINISHED.test(text) &&
    !(NEGATIONS.has(last) && last !== 'nothing') &&
    (!AUXILIARIES.has(last) || words.includes('where'))
  );
}

export function isLocating(words: Words): boolean {
  return LOCATING.test(words.join(' '));
}

/** Whether a remark that holds a number says something of it: "four has bats", "forget four". */
export function isReport(words: Words): boolean {
  return words.some((word) => AUXILIARIES.has(word) || /^(i|we|forget|skip|smells?)$/.test(word));
}

export function isResolve(words: Words): boolean {
  return RESOLVE.test(words.join(' ')) && !isDenial(words) && !words.some(isNumber);
}

/** Whether the words only explain the request before them. */
export function isReason(words: Words): boolean {
  const text = words.join(' ');
  // "And see if he's there" sets no condition.
  const isDoubtful = DOUBT.test(text.replace(/\b(see|check|find out) (if|whether)\b/, ''));
  const isPlain =
    !isDoubtful && !isDenial(text.replace(INNER_DENIAL, '').split(' ')) && !words.some(isNumber);
  const explains = REASONS.some((reason) => reason.test(text));
  return NOVELTY.test(text) || (explains && isPlain && !SECOND_THOUGHTS.test(text));
}
