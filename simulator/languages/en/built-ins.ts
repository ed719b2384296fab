import { phrases } from '../phrases';

/** Alexa understands her built-in intents with no samples. These phrases stand in for that. */
export const BUILT_INS = {
  'AMAZON.YesIntent': phrases(`yes, yeah, yep, yup, yea, aye, of course, absolutely, definitely,
    certainly, indeed, affirmative, correct, exactly, totally, for sure, confirm, confirmed,
    (hell|heck) (yes|yeah)`),
  'AMAZON.NoIntent': phrases(`no, nope, nah, nay, nuh uh, negative, no way, no thanks, no thank you,
    (no|nope|nah) (no|nope|nah) [no], (hell|heck|god|goodness|gosh) no, no chance, not a chance, incorrect,
    (absolutely|definitely|certainly|of course) not,
    [no|nah] not (now|right now|really|today|tonight|this time|at all|quite|for now|just now|at the moment)`),
  'AMAZON.StopIntent': phrases(`stop, quit, exit, goodbye, good bye, bye, bye bye, good night,
    goodnight, night night, farewell, cheerio, shut up, shut down, log off, sign off, off,
    (stop|quit|exit|end|close|leave|turn off|switch off|shut down) (the|this) (game|skill|app),
    (turn|switch|shut) (it|this|the game) off, (turn|switch) off, shut it down,
    (see you|see ya|catch you|talk to you) (later|tomorrow|next time), see you, see ya`),
  'AMAZON.CancelIntent': phrases(`cancel, cancel that, cancel it, abort`),
  'AMAZON.HelpIntent': phrases(`help, help me [out], (I need|I could use) [some] help, help menu,
    assistance, commands, options, what can you do, what can I ask [you]`),
  'AMAZON.RepeatIntent': phrases(`repeat [that|it|yourself], say [that|it] again, come again,
    what, huh, eh, pardon [me], I beg your pardon, sorry, excuse me, say what, what was that,
    what did you [just] say`),
  'AMAZON.MoreIntent': phrases(`show more, show me more, more information`),
  'AMAZON.PauseIntent': phrases(`pause [it|the game]`),
  'AMAZON.ResumeIntent': phrases(`(resume|continue) (the game|playing), unpause`),
  'AMAZON.StartOverIntent': phrases(
    `start over, start again, restart [the game], reset [the game]`,
  ),
  'AMAZON.NavigateHomeIntent': phrases(`go home, [go to the] home screen, navigate home`),
  // Everyday requests, which are meant for Alexa herself.
  'AMAZON.FallbackIntent': phrases(`what (time|day) is it, what's the (date|time|weather|news),
    what's the (football|cricket) score, how old are you, what's your name, tell me a (joke|story),
    what should I (wear|eat|cook|watch), read my (messages|email), play (some music|a song|the radio),
    go to (your room|bed|sleep), set a timer for (five|ten) minutes, feed the (dog|cat), what's two plus two, where are my keys, is it going to rain, where's my phone, set (a timer|an alarm), remind me to call,
    (turn|switch) (on|off) (the|my) (lights|tv|heating|fan), get rid of (the|my) (alarm|reminder), turn (it|the volume) (up|down), volume (up|down),
    add it to my shopping list, what's on my calendar, who won the match, call my mother`),
};
