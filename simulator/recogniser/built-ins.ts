import { list } from './words';

export const FALLBACK = 'AMAZON.FallbackIntent';

/** Alexa understands her built-in intents with no samples. These phrases stand in for that. */
const PHRASES: Readonly<Record<string, string>> = {
  'AMAZON.YesIntent': `yes, yeah, yep, yup, yea, ya, aye, y, sure, sure thing, okay, alright, fine,
    of course, absolutely, definitely, certainly, indeed, affirmative, correct, exactly, totally,
    that's right, that's correct, that's it, that's fine, that works, sounds good, sounds great,
    sounds like a plan, go ahead, go right ahead, go for it, go on then, do it, do that, let's do it,
    let's do this, let's go, please do, yes please, why not, you bet, you got it, uh huh, I do, I am,
    I would, I'm sure, I'm ready, I think so, I guess so, I suppose so, I'd love to, I'd like that,
    confirm, confirmed, agreed, by all means, for sure, okey dokey, okie dokie, perfect, roger,
    bring it on, hell yes, heck yeah, hell yeah, no problem, gladly, very well, make it so`,
  'AMAZON.NoIntent': `no, nope, nah, nay, n, no thanks, no thank you, no way, negative, not now,
    not right now, not really, not yet, not today, not this time, not at all, not quite, not that,
    absolutely not, definitely not, certainly not, of course not, probably not, better not, let's not,
    I don't, don't, don't do it, don't do that, I don't think so, I don't want to, I'd rather not,
    maybe not, I guess not, maybe later, another time, I'm good, I'll pass, wrong, that's wrong,
    that's not right, that's not it, that's not what I said, incorrect, no chance, not a chance,
    hell no, heck no, not interested`,
  'AMAZON.StopIntent': `stop, stop it, stop the game, quit, quit playing, exit, exit the game, end,
    end the game, close, close the game, leave the game, off, turn off, turn it off, shut up,
    shut down, shut it off, be quiet, goodbye, good bye, bye, bye bye, good night, goodnight,
    see you, see you later, see ya, I'm done, we're done, all done, I'm finished, I'm leaving,
    I'm out, enough, that's enough, I've had enough, that's all, that's it for today, that's it for now,
    I have to go, I've got to go, got to go, I gotta go, I need to go, call it a day, call it quits,
    I don't want to play, I don't want to play anymore, I don't want to play any more, no more,
    thanks for playing, stop here, get me out of this game`,
  'AMAZON.CancelIntent': `cancel, cancel that, cancel it, never mind, never mind that, forget it,
    forget that, forget about it, abort, scratch that, scrap that, I changed my mind,
    I've changed my mind, I take that back, I take it back`,
  'AMAZON.HelpIntent': `help, help me, help me out, I need help, some help, get help, help menu,
    I could use some help, assistance, commands, options, menu, what can I say, what can you do,
    what can I ask, what are my choices, what am I supposed to say, what should I say,
    what commands can I use, what do you understand, how do I use this, I don't understand,
    I don't get it, what's going on`,
  'AMAZON.RepeatIntent': `repeat, repeat that, repeat it, repeat yourself, repeat the question,
    repeat the last thing, repeat what you said, again, say again, say that again, say it again,
    tell me again, read that again, come again, once more, once again, one more time,
    say that one more time, what, huh, eh, pardon, pardon me, I beg your pardon, sorry, excuse me,
    say what, what was that, what did you say, what was the last part, what was that last bit,
    I didn't hear, I didn't hear you, I didn't hear that, I couldn't hear you, I didn't get that,
    I missed that, I wasn't listening, run that by me again, go over that again`,
  'AMAZON.MoreIntent': `more, tell me more, show more, more information, go on, carry on, continue,
    keep going, and then what, is there more, the rest`,
  'AMAZON.StartOverIntent': `start over, start again, start all over, start afresh, start fresh,
    start from scratch, start from the beginning, from the top, begin again, restart,
    restart the game, reset, reset the game, do over`,
  'AMAZON.NavigateHomeIntent': 'go home, home, home screen, go to the home screen, navigate home',
};

export function builtInPhrases(intent: string): string[] {
  const phrases = PHRASES[intent];
  return phrases === undefined ? [] : list(phrases);
}
