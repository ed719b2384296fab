import { list } from './words';

function set(text: string): ReadonlySet<string> {
  return new Set(list(text));
}

/** Words that can go from anywhere in a sentence and leave its meaning alone. */
export const LIGHT =
  set(`um, please, the, a, an, my, our, your, some, these, those, just, really, kindly,
  quickly, slowly, carefully, quietly, cautiously, bravely, boldly, directly, simply, little,
  damn, bloody, stupid, exactly, currently, heck, quite, brand, whole, few, very, gently, swiftly,
  immediately, silently, stealthily, trusty, single, lucky, old`);

/** What people say before getting to the point, whatever the point is. */
export const OPENERS = list(`um, oh, ooh, well, okay, alright, right, so, and, but, then, now,
  next, hey, hi, hello, alexa, please, sorry, actually, like, maybe, perhaps, just, yeah, yes, yep,
  yup, sure, fine, cool, great, good, nice, wow, whoa, oops, whoops, ugh, yikes, phew, oh no,
  oh dear, oh man, uh oh, um oh, nope, nah, no wait, wait no, anyway, you know, you know what,
  excuse me, thanks, thank you, lets see, let me see, let me think, this time, for now, here goes,
  in that case, honestly, basically, after that, lastly, on second thought, on second thoughts, quick, first, finally,
  definitely, probably, mate, dude, i think, i guess, i suppose, i reckon, i said, i say, i mean,
  i meant, i want, i would like, how about, lets do, lets have, lets say, lets go with, lets go for,
  go with, i will go with, i will go for, i will say, i will do, i would say, i will have,
  all righty, righto, gosh, geez, yay, aha, ha, darn, dang, no worries, never mind, here we go,
  here goes nothing, what the heck, tell you what, i tell you what, to be honest, go on then,
  of course, obviously, i believe, i feel, i bet, i am thinking, i am guessing, i vote for,
  i am going with, we will go with, i choose, i pick, i will pick, i will choose, lets pick,
  for my next move, for this turn, this turn, to start, to start with, first of all, very well,
  fair enough, got it, i see, actually no, no actually, sorry no, oh wait, wait a minute,
  changed my mind, i changed my mind, i have changed my mind, what about we, yo, right o,
  righty o, righty, okey dokey, okey doke, listen up, man, boy, oh boy, oh well, crikey,
  blimey, jeez, my gut says, my gut tells me, something tells me, my guess is,
  my vote is`);

/** Openers that lead to a request and never to a bare value: "give me five" names no number. */
export const CARRIERS = list(`i, we, wait, hang on, hold on, come on, go on, lets, let me, i will,
  we will, i shall, i would, we should, i should, you should, i had better, i would better,
  we would better, better, i might as well, may as well, might as well, i want to, we want to,
  want to, i want you to, i would like to, we would like to, i would like you to, i would love to,
  i would love, i would rather, i would prefer to, i wish to, i need, i need to, we need to,
  i need you to, i have to, i have got to, i got to, i choose to, i have decided to, i feel like,
  i fancy, i am going to, we are going to, going to, i am ready to, ready to, time to, it is time to,
  time for, can you, could you, would you, will you, would you mind, can i, could i, may i, can we,
  could we, shall we, can i have, can i get, could i have, could i get, may i have, can we have,
  i could use, i could do with, give me, why do not we, why do not i, why do not you, why not,
  have to, go and, i am thinking, i was thinking, i plan to, i intend to, i vote, i vote we,
  i am about to, i am trying to, guess, think, you can,  we can, we must,
  go ahead and, try to, try and, lets try, i will try, i just, i really, i will just, i also,
  i would quite like to, i decided to, i have chosen to, i am off to, i am just going to,
  i think we should, i ought to, we ought to, we had better, we have to, we have got to,
  we might as well, it is best to, best, best to, my plan is to, the plan is to,
  what i want to do is, i am happy to, i would prefer, i will go ahead and, is it okay if i,
  is it possible to, do you mind if i, how about we, how about i, what say we, i say we,
  i suggest we, help me, be a dear and, hurry up and, i am going to have to, i will have to,
  i am up for, i am ready for, it is time for, i dare to, we would like`);

/** Openers only before a word in -ing: "I'm heading north", but not "I'm back". */
export const PROGRESSIVE = list('i am, we are, i will be, we will be');

/** What people add after making it. */
export const CLOSERS = list(`um, please, thanks, thank you, cheers, now, sir,
  then, next, again, for me, for now, this time, instead, first, okay, alright, yeah, alexa,
  mate, buddy, dude, man, i guess, i think, i suppose, i reckon, maybe, perhaps, actually, though,
  anyway, already, quick, real quick, will you, would you, can you, could you, shall we, why not,
  if you can, if you would, if you please, if possible, if you do not mind, if that is okay,
  fingers crossed, wish me luck, and hope for the best, and see, here goes, very much, for today,
  at the moment, at this point, in total, and have a look, and look around, only, for a bit, for a while, for a second, for a sec, for a moment, for a minute, here, from here on,
  if you could, and see what happens, and cross my fingers, whatever, i hope, hopefully, it is,
  for sure, definitely, obviously, of course, i believe, i said, as well, once more,
  1 more time, this turn, this round, for a change, to start, to start with, for starters,
  if you like, if i can, if i may, if we can, be careful, and be careful,
  and be quick, as fast as you can, at once, my friend, pal, love, lets go, lets do it,
  lets do this, here we go, here goes nothing, go for it, do it, after all, today, tonight, yes,
  right then, if that is alright, good luck to me, this time round, this time around, maam, madam,
  siree, boss, captain, bro, friend, guys, final answer, from me, ho, for the win, i would say,
  i will say, or so, i tell you, and take a look`);

/** What people say while choosing a value. */
export const HESITATIONS =
  /(?<!\b(?:i|we)) (?:(?:um|oh|like|well|okay|say|maybe|you know|i (?:think|guess|do not know)|lets (?:see|say)|let me (?:see|think)) )+(?=(?:\S+ )?\d)/;

/** Ways of leading up to a question, which add nothing to it. */
export const ASKING = list(`tell me, remind me, remind me of, show me, read me, read out,
  let me know, do you know, i wonder, i forgot, i forget, know, hear, see, go over, go through,
  any idea, do you remember, i can not remember, i am wondering, i was wondering, find out,
  i have no idea, no idea, i do not know, i am not sure, help me figure out, help me work out,
  help me decide, i have forgotten, i lost track of, i have lost track of, run through,
  walk me through, talk me through, check, i am curious, read back, any chance of, fill me in on,
  not sure, describe`);

/** Prepositions that name where something ends up, and those that name its way there. */
export const GOAL = set('to, into, onto, in, inside, at, toward, towards');
export const ROUTE = set('through, along, via');

/** Words that only add colour between a verb and its preposition: "go straight on over to five". */
export const PARTICLES =
  set(`on, over, down, up, off, straight, right, along, ahead, forward, onward,
  across, through, now, first, again, there, round, out, next, further, deeper`);

/** What may stand between the items of a list. */
export const LINKS = set(`and, then, to, into, onto, in, on, at, through, next, finally, lastly,
  also, over, ending, end, finish, finishing, last, toward, down, along, continuing, curve, curving, bend,
  round, around, second, third, fourth, fifth, out, onward, across, up, straight, hitting,
  landing`);

/** Between two values, any run of these takes the first one back. */
export const CORRECTIONS =
  /^(?:(?:no|nope|wait|sorry|actually|oops|oh|i meant?|make (?:that|it)|(?:or )?rather|scratch that|hang on|hold on|correction|whoops|my (?:bad|mistake)|change that to|on second thoughts?|i said|better yet|strike that) )+/;

/** "Four, no, not four, five" names the number again only to take it back. */
export const DISOWNED = /\b(\d+) (?:(?:no|wait|sorry|um) )*not \1 (?=(?:\w+ ){0,2}\d)/;

export const NEGATIONS = set('not, no, never, nope, nah, without, nothing, neither, nor, avoid');

const QUESTION_WORDS = set('what, which, where, when, why, who, how, whether');
export const AUXILIARIES = set(`is, are, am, was, were, do, does, did, have, has, had, can, could,
  should, shall, would, will, might, may, must, any`);
const SUBJECTS = set('i, we, you');

/** Words that turn a command into something else, and so are never passed over. */
export const PIVOTS: ReadonlySet<string> = new Set([
  ...NEGATIONS,
  ...QUESTION_WORDS,
  ...AUXILIARIES,
  ...list(
    'if, unless, or, next, near, but, except, instead, from, away, before, after, until, via, by, of, and, then, want, like, love, keep',
  ),
]);

/** Words that hold a sentence together and say little about its subject. */
export const GLUE: ReadonlySet<string> = new Set([
  ...AUXILIARIES,
  ...GOAL,
  ...SUBJECTS,
  ...list(`me, it, this, that, these, those, there, of, for, on, with, about, and, so, be, got,
    get, up, out, still, yet, far, all, now, again, right, already, even, ever, tell, give, show,
    from, as, like, kind, sort, bit, more, here, by, going, situation, name, anyway, exactly,
  stuff, actually, currently, total, overall, lot, please, able`),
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

/** The same for "move" and "moving", but not for "moved", which asks for nothing. */
export function presentStem(word: string): string {
  return word.replace(/(?<=\w{2})(?:(?<=([gmnpt]))\1ing|ing|e)$/, '');
}

const PAST_TENSES: ReadonlyMap<string, string> = new Map(
  Object.entries({
    won: 'win',
    lost: 'lose',
    said: 'say',
    told: 'tell',
    heard: 'hear',
    found: 'find',
    felt: 'feel',
    seen: 'see',
    saw: 'see',
    knew: 'know',
    known: 'know',
    beaten: 'beat',
    caught: 'catch',
  }),
);

/** A rough root, the same for "explore", "explored" and "exploring". */
export function stem(word: string): string {
  return presentStem(singular(PAST_TENSES.get(word) ?? word).replace(/(?<=\w{3})ed$/, 'ing'));
}

export function isQuestion([first = '', second = '']: readonly string[]): boolean {
  const isCommand = (first === 'do' || first === 'have') && !SUBJECTS.has(second);
  return QUESTION_WORDS.has(first) || (AUXILIARIES.has(first) && !isCommand);
}
