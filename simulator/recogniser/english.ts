import { list } from './words';

function set(text: string): ReadonlySet<string> {
  return new Set(list(text));
}

/** Longest first, so that the first to fit is the fullest. */
function phrases(text: string): readonly string[] {
  return list(text).sort((a, b) => b.length - a.length);
}

/** Words that can go from anywhere in a sentence and leave its meaning alone. */
export const LIGHT = set(`um, please, the, a, an, my, our, your, some, just, really, kindly,
  quickly, slowly, carefully, quietly, cautiously, bravely, boldly, directly, simply, little,
  damn, bloody, stupid, exactly, currently`);

/** What people say before getting to the point. */
export const OPENERS = phrases(`um, oh, ooh, well, okay, alright, right, so, and, but, then, now,
  next, hey, hi, hello, alexa, please, sorry, actually, like, maybe, perhaps, just, yeah, yes, yep,
  sure, fine, cool, great, good, nice, wow, oops, whoops, ugh, yikes, phew, oh no, oh dear, um oh,
  nope, nah, no wait, wait, hang on, hold on, anyway, you know, you know what, excuse me, thanks,
  come on, go on, lets see, let me see, let me think, this time, for now, in that case, honestly,
  on second thought, on second thoughts, quick, first, finally, definitely, probably, mate, dude,
  i think, i guess, i suppose, i reckon, i said, i say, i mean, i meant, i, we,
  lets, let me, i will, we will, i shall, i would, we should, i should, i had better, i would better,
  better, i might, i might as well, may as well, might as well, i want to, we want to, want to, i want,
  i want you to, i would like, i would like to, we would like to, i would like you to, i would love to,
  i would rather, i wish to, i need, i need to, we need to, i have to, i choose to, i have decided to,
  i am going to, we are going to, going to, i am ready to, ready to, time to, it is time to, time for,
  can you, could you, would you, will you, can i, could i, may i, can we, could we, shall we,
  can i have, can i get, could i have, could i get, may i have, give me, how about, what if we just,
  why do not we, why do not i, why do not you, go ahead and, try to, try and, lets do, lets have,
  lets say, lets go with, lets go for, go with`);

/** What people add after making it. */
export const CLOSERS = phrases(`um, please, thanks, thank you, cheers, now, right now, right away,
  then, next, again, for me, for us, for now, this time, instead, first, okay, alright, yeah, alexa,
  mate, buddy, dude, man, i guess, i think, i suppose, i reckon, maybe, perhaps, actually, though,
  anyway, already, quick, real quick, will you, would you, can you, could you, shall we, why not,
  if you can, if you would, if you please, if possible, if you do not mind, if that is okay,
  fingers crossed, wish me luck, and hope for the best, and see, here goes, very much, for today`);

/** Ways of leading up to a question, which add nothing to it. */
export const ASKING = phrases(`tell me, remind me, remind me of, show me, read me, read out,
  let me know, do you know, i wonder, i forgot, i forget, know, hear, see, go over, go through`);

/** Prepositions that name where something ends up, and those that name its way there. */
export const GOAL = set('to, into, onto, in, inside, at, toward, towards');
export const ROUTE = set('through');

/** What may stand between the items of a list. */
export const LINKS = set(`and, then, to, into, onto, in, on, at, through, next, finally, lastly,
  also, over, ending, towards`);

/** Between two values, any run of these takes the first one back. */
export const CORRECTIONS =
  /^(?:(?:no|nope|wait|sorry|actually|oops|oh|i meant?|make (?:that|it)|(?:or )?rather|scratch that|hang on|hold on|correction) )+/;

export const NEGATIONS = set('not, no, never, nope, nah, without, nothing, neither, nor, avoid');

export const QUESTION_WORDS = set('what, which, where, when, why, who, how, whether');
export const AUXILIARIES = set(`is, are, am, was, were, do, does, did, have, has, had, can, could,
  should, shall, would, will, might, may, must, any`);
export const SUBJECTS = set('i, we, you');

/** Words that turn a command into something else, and so are never passed over. */
export const PIVOTS: ReadonlySet<string> = new Set([
  ...NEGATIONS,
  ...QUESTION_WORDS,
  ...AUXILIARIES,
  ...list(
    'if, unless, or, but, except, instead, from, away, before, after, until, via, by, of, and, then',
  ),
]);

/** Words that hold a sentence together and say little about its subject. */
export const GLUE: ReadonlySet<string> = new Set([
  ...AUXILIARIES,
  ...GOAL,
  ...SUBJECTS,
  ...list(`me, us, it, this, that, these, those, there, of, for, on, with, about, and, so, be, got,
    get, up, out, still, yet, far, all, now, again, right, already, even, ever, tell, give, show,
    from, as, like, kind, sort, bit, more, here, by, going`),
]);

/** Words that a transcript may hold where a number was said. */
export const HOMOPHONES: ReadonlyMap<string, string> = new Map([
  ['won', '1'],
  ['to', '2'],
  ['too', '2'],
  ['for', '4'],
  ['fore', '4'],
  ['ate', '8'],
]);

export function singular(word: string): string {
  return word.length > 3 && /[^siu]s$/.test(word) ? word.slice(0, -1) : word;
}

/** A rough root, the same for "explore", "explored" and "exploring". */
export function stem(word: string): string {
  return singular(word).replace(/(?<=\w{3})(ing|ed|e)$/, '');
}

export function isQuestion([first = '', second = '']: readonly string[]): boolean {
  const isCommand = (first === 'do' || first === 'have') && !SUBJECTS.has(second);
  return QUESTION_WORDS.has(first) || (AUXILIARIES.has(first) && !isCommand);
}
