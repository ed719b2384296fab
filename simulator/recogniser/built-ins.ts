import { list } from './words';

export const FALLBACK = 'AMAZON.FallbackIntent';

export const YES = 'AMAZON.YesIntent';
export const NO = 'AMAZON.NoIntent';

/** Alexa understands her built-in intents with no samples. These phrases stand in for that. */
const PHRASES: Readonly<Record<string, string>> = {
  'AMAZON.YesIntent': `yes, yeah, yep, yup, yea, ya, aye, y, sure, sure thing, okay, alright,
    fine, of course, absolutely, definitely, certainly, indeed, affirmative, correct, exactly,
    totally, that's right, that's correct, that's it, that's fine, that works, sounds good,
    sounds great, sounds like a plan, go ahead, go right ahead, go for it, go on then, do it,
    do that, let's do it, let's do this, let's go, please do, yes please, why not, you bet,
    you got it, uh huh, I do, I am, I would, I'm sure, I'm ready, I think so, I guess so,
    I suppose so, I'd love to, I'd like that, confirm, confirmed, agreed, by all means, for sure,
    okey dokey, okie dokie, perfect, roger, bring it on, hell yes, heck yeah, hell yeah,
    no problem, gladly, very well, make it so, I guess, I sure do, that's the one,
    that's what I said, you're right, that'll do, good idea, great, cool, sounds right,
    sounds fine, sounds good to me, fine by me, works for me, I'm in, count me in, I'm game,
    I'm up for it, might as well, go on ahead, that would be great, that is exactly right,
    spot on, naturally, I agree, I will, it is, proceed, righto, that's what I want,
    go ahead and do it, that's a yes, yes go on, yeah go on, yes continue, yes carry on,
    I said yes, I'd like to, I want to, you betcha, yes I would, yes I do, yes indeed,
    that's perfect, that's good, that sounds good, that sounds right, that sounds fun, sounds fun,
    sounds perfect, let's play, let's, I'm certain, I'm positive, positive, you heard me,
    you heard right, you got that right, you've got it, I confirm, it sure is, I would love that,
    I'd love that, okay then, oh yes, most definitely, sure am, sure do, ready,
    ready when you are, I'm down, hit me, I suppose, I reckon so, all good, good to go, yes it is,
    that is what I meant, do it now, be my guest, with pleasure, mhm, quite right, true,
    yes go ahead, I do want to, okey doke`,
  'AMAZON.NoIntent': `no, nope, nah, nay, n, no thanks, no thank you, no way, negative, not now,
    not right now, not really, not yet, not today, not this time, not at all, not quite, not that,
    absolutely not, definitely not, certainly not, of course not, probably not, better not,
    let's not, I don't, don't, don't do it, don't do that, I don't think so, I don't want to,
    I'd rather not, maybe not, I guess not, maybe later, another time, I'm good, I'll pass, wrong,
    that's wrong, that's not right, that's not it, that's not what I said, incorrect, no chance,
    not a chance, hell no, heck no, not interested, not for now, not that one, no I'm okay,
    no I'm fine, rather not, pass, I don't want that, no need, never, not for me, I'm not,
    not again, maybe next time, I'd prefer not to, that's a no, no forget it, nah forget it,
    I said no, no sorry, nope sorry, no leave it, nope leave it, nah leave it, I'm alright,
    I'm okay, I'm fine, I'm all set, not just now, not just yet, not at the moment, not tonight,
    I think not, I wouldn't, I won't, I'd better not, that's not correct, that's incorrect,
    that's not what I meant, that's not what I want, that's not the one, wrong one,
    you got it wrong, you misheard, some other time, maybe tomorrow, no no, please don't,
    don't bother, I'm afraid not, not on your life, not likely, thanks but no thanks,
    I'll skip it, I decline, no I'm not sure, nuh uh`,
  'AMAZON.StopIntent': `stop, stop it, stop the game, quit, quit playing, exit, exit the game,
    end, end the game, close, close the game, leave the game, off, turn off, turn it off, shut up,
    shut down, shut it off, be quiet, goodbye, good bye, bye, bye bye, good night, goodnight,
    see you, see you later, see ya, I'm done, we're done, all done, I'm finished, I'm leaving,
    I'm out, enough, that's enough, I've had enough, that's all, that's it for today,
    that's it for now, I have to go, I've got to go, got to go, I gotta go, I need to go,
    call it a day, call it quits, I don't want to play, I don't want to play anymore,
    I don't want to play any more, no more, thanks for playing, stop here,
    get me out of this game, I've had enough of this, I'm done with this game,
    I'm tired of this game, that'll be all, no more games, get me out of here, let me out,
    farewell, catch you later, log off, finish, wrap it up, leave, I'm out of here,
    let's call it a night, I want out, I gotta run, I have to run, I have to leave,
    exit the skill, close the app, I'm going to bed, stop there, stop now, stop for today,
    that's enough for today, that's enough for tonight, that will do for today,
    I'm done for the day, I'm finished playing, I'm through, I quit, time to go, end it here,
    end this, end the session, close it down, shut it down, switch off, switch it off,
    turn the game off, sign off, I'm off, I'm bored of this, I'll play later,
    I'll come back later, talk to you later, see you tomorrow, see you next time, pack it in,
    leave it there, no more playing, I must go, I need to leave, game over, cheerio, get me out,
    so long, exit this, quit this, stop this, close this`,
  'AMAZON.CancelIntent': `cancel, cancel that, cancel it, never mind, never mind that, forget it,
    forget that, forget about it, abort, scratch that, scrap that, I changed my mind,
    I've changed my mind, I take that back, I take it back`,
  'AMAZON.HelpIntent': `help, help me, help me out, I need help, some help, get help, help menu,
    I could use some help, assistance, commands, options, menu, what can I say, what can you do,
    what can I ask, what are my choices, what am I supposed to say, what should I say,
    what commands can I use, what do you understand, how do I use this, I don't understand,
    I don't get it, what's going on, what am I allowed to do, I'm not sure what to say,
    what are the controls, what words can I use, what do you want me to say, how do I talk to you,
    what options do I have, I need a hand, I need assistance, assist me,
    what kind of things can I say, what do I say now, how do I answer, what are you asking,
    list my options, show me the commands, what phrases work, what can I tell you to do,
    how do I control this`,
  'AMAZON.RepeatIntent': `repeat, repeat that, repeat it, repeat yourself, repeat the question,
    repeat the last thing, repeat what you said, again, say again, say that again, say it again,
    tell me again, read that again, come again, once more, once again, one more time,
    say that one more time, what, huh, eh, pardon, pardon me, I beg your pardon, sorry, excuse me,
    say what, what was that, what did you say, what was the last part, what was that last bit,
    I didn't hear, I didn't hear you, I didn't hear that, I couldn't hear you, I didn't get that,
    I missed that, I wasn't listening, run that by me again, go over that again,
    say all that again, I didn't understand what you said, you went too fast,
    say the last thing again, can't hear you, play that again, go through that again,
    tell me that one more time, I wasn't paying attention, read it back to me,
    I couldn't make that out, I forgot what you said, hear that again, what did you just say,
    what were you saying, can I hear that again, say it slower, say that more slowly,
    that was too fast, I didn't catch what you said, I missed the last part,
    I missed what you said, repeat the last message, repeat the last sentence, repeat the numbers,
    ask me again, what did you ask, what's that, you what, I lost you, rewind, speak up,
    go over that, can I get that again, give me that again, hear it again, go back over that,
    you cut out`,
  'AMAZON.MoreIntent': `more, tell me more, show more, more information, go on, carry on, continue,
    keep going, and then what, is there more, the rest`,
  'AMAZON.StartOverIntent': `start over, start again, start all over, start afresh, start fresh,
    start from scratch, start from the beginning, from the top, begin again, restart,
    restart the game, reset, reset the game, do over, restart everything, fresh start,
    clean slate, back to the beginning, start anew, start a new one, scrap this and start again,
    start it over, start the whole thing over, start this game over, take it from the top,
    back to the start, reset everything, begin from the start, wipe the slate clean`,
  // Idioms that only look as if they gave a direction, and everyday requests meant for Alexa herself.
  [FALLBACK]: `oh right, yeah right, okay right, yes right, right okay, right yeah, right then,
    well right, turn up, turn down, step up, step down, next up, first up, what time is it,
    what day is it, what's the date, how old are you, how are you, who are you, what's your name,
    what's the weather, what's the news, what's the football score, what should I wear,
    what should I eat, what should I cook, what should I watch, tell me a joke, tell me a story,
    read my messages, play some music, go to your room, go to bed, go to sleep, where's my phone`,
  'AMAZON.NavigateHomeIntent': 'go home, home, home screen, go to the home screen, navigate home',
};

export function builtInPhrases(intent: string): string[] {
  const phrases = PHRASES[intent];
  return phrases === undefined ? [] : list(phrases);
}

export function isBuiltIn(intent: string): boolean {
  return intent.startsWith('AMAZON.');
}

/** A wrong guess at one of these sets nothing in motion. */
export function isHarmless(intent: string): boolean {
  return isBuiltIn(intent) && intent !== YES && intent !== FALLBACK;
}
