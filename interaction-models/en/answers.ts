/** Answers, and steering the conversation. A built-in intent's samples add to what Amazon knows. */

export const ANSWERS = {
  // Only these can erase or give up a game, so each must mean yes whatever was asked.
  'AMAZON.YesIntent': [
    "(yes|yeah) (shoot|fire|shoot it|shoot him|go|go there|move|walk there|walk in|play again|delete it|erase it|delete everything|erase everything|start over|give up|give it up|try again|same caves|I do|I am|I would|it is|that one|indeed|take it|fire away|go back|quit|new game|one more|again|I want to|that's it)",
    "(yes|yeah) (do it|go ahead|go for it|let's do it|sure|okay|correct|that's true|that's right|that's correct|that's the one|that's what I want)",
    'yes go ahead and (shoot|fire)',
    "(yes please|I said yes|that's a yes|I confirm|that's true|the answer is yes)",
    "(that's|that is exactly) (right|correct|the one|what I said|what I meant|what I want)",
    "(you heard right|you got that right|I'm sure|I'm certain|I'm positive|I do|I am|I sure do|yes I'm sure|yes I'm really sure)",
    "(yes ma'am|yes sir|yes I do want to|that's a yes from me|that's exactly it|yes I'm ready|yes I'm certain|I'm quite sure|I'm absolutely sure|yes do|yes exactly that)",
    "(yes|yeah|yep) (thanks|thank you|cool|great|good|let's)",
    "(that's it yes|that's right yes|ugh yes|gosh yes|walk in anyway|go in anyway)",
  ],

  'AMAZON.NoIntent': [
    "no (stay here|keep playing|keep going|carry on|keep it|keep them|keep my data|that's not true|I changed my mind|I'm good|I'm fine|I'm okay|I don't|I'm not|I don't want to|I don't think so|I'd rather not|sorry|need|it's okay|it's fine|that's okay)",
    "(I don't think so|I guess not|I think not|I'm afraid not|I don't|I'm good|maybe later|maybe next time|maybe tomorrow|some other time|I said no|that's a no|thanks but no thanks|not on your life|not likely|never|yeah no|ugh no|oops no)",
    "that's (false|not true)",
    "(no I didn't|no I won't|no I wouldn't|no it isn't|no it's not|no sir|no siree|no not this one|no I'm alright|no I'm done with that one|I don't think I will|not today thanks|no I'd like to keep it|no I want to keep playing|no let me carry on|not really no)",
    'no not yet',

    // At a choice of gear.
    "[I'll] (keep|stick with) (what I have|what I've got|my gear|my pack|it all|what I'm carrying)",
    "(I'm happy with what I have|I'm fine with what I've got|no swap|don't swap|I don't want to swap|keep my pack as it is)",
    '(go down without either|go down without anything)',
  ],

  // A yes that may only be an acknowledgement. At a grave question it is asked again.
  OkayIntent: [
    "(let's do that|let's try that)",
    '(okay|alright|fine|sure|sure thing|mhm|uh huh|why not|very well|gladly|agreed|I agree|by all means|you bet|make it so|please do|okey dokey|okie dokie|okey doke)',
    '(okay|alright|fine) then',
    '(ugh|okay|sure|yeah|alright) fine',
    "(ugh okay|ugh alright|oh fine|oh alright then|fine whatever|okay sure|sure okay|sure why not|sure thanks|oh why not|if you insist|if I must|if you say so|can't hurt|might as well)",
    "(do it|do that|take me there|go ahead|go right ahead|go for it|go on then|oh go on then|let's do it|let's do this|let's go for it|go ahead and do it|go on do it|go on go on|okay go|okay let's go|let's go)",
    "(bring it on|you got it|roger|roger that|aye aye|you betcha|count me in|I'm in|I'm game|I'm up for it|good idea|good plan|spot on|perfect|sure am|sure do)",
    "(I'll risk it|risk it|I'll take the risk|I'll take my chances|do it anyway)",
    "(that's fine|that's good|that works|works for me|fine by me|you heard me|you're right|that would be great|that would be lovely|that would be nice|that'll do nicely|correct path|looks good|looks right|that looks right|all good|good to go|no problem)",
    '[that] sounds (good|great|right|fine|fun|like a plan|good to me)',
    "(I would|I think so|I guess so|I suppose so|I'd love to|I'd like that|I'd like to)",
    '(yes|yeah|sure|okay) (I guess|I suppose)',
    '(yes|yeah) (go on|continue|carry on|keep going|keep playing|I think so)',
    "(go on anyway|chance it|I'll chance it|walk in|go after the spoons)",
  ],

  PlayIntent: [
    '(play|start|begin)',
    "(let's|I want to|I'm ready to|ready to|can we|shall we|time to) (play|start|begin)",
    '(play|start|begin|launch) (game|the game|a game|it|now)',
    "(let's begin now|let's play that|play that|play that one|I'll try that|start playing|start the adventure|begin the adventure)",
    "(get started|let's get started|let's get going|let's roll|get on with it|kick it off|start us off|deal me in|game on|let the games begin|let the hunt begin|let's have a game|play with me)",
    "(I'm ready|ready|we're ready|I'm all set|ready when you are)",
    // In the expedition these are no request for another game.
    '(hunt a wumpus|hunt some wumpus|hunt wumpus)',
    "(start it up|let's get this started|start the quest|open the game|play more|play some more|let's do another|set out|set off)",
  ],

  DeclineIntent: [
    "(never mind|never mind that|forget it|forget that|forget about it|forget I said that|forget I said anything|scratch that|scrap that|ignore that|skip it|skip that|leave it|leave them|leave that|leave it there|leave it alone|leave it be|drop it|don't bother|don't worry about it|doesn't matter|it doesn't matter|I changed my mind|I've changed my mind|changed my mind|nothing|do nothing|neither|none of them|none of those|stay|stay here|stay put|stay where I am|let's stay here|I'll stay here|belay that|as you were|second thoughts)",
    "(don't|do not) [do it|do that|shoot|fire|shoot it|shoot him|shoot that|shoot there|shoot yet|fire yet|take the shot|go|go there|go in there|throw it|take it|delete it]",
    "(no don't fire|no don't shoot|no don't move|no don't|no don't do that|no don't delete it|no leave it|no forget it|wait no|no wait|wait don't|wait don't shoot|no wait don't|no wait don't shoot|wait stop|no stop|stop stop|stop stop stop|stop don't|stop don't shoot|stop wait|no shooting|no shoot|no arrows|on second thought no)",
    "(I don't want to|let's not|I'm not going to|I'd rather not|better not) (shoot|fire|do that) [yet|anymore|after all]",
    '(lower|put down|put away|drop) (the|my) (bow|arrow)',
    'put (the|my) (bow|arrow) (down|away|back)',
    "(hold fire|hold your fire|hold my fire|cease fire|stand down|stop aiming|stop shooting|save the arrow|save my arrows|keep my arrow|put it down|put it away|put it back|I'm not shooting)",
    '(cancel|forget|abort|stop|scrap|never mind|call off) (the|that) (shot|arrow|move|path|shooting)',
    "(leave|don't take|don't pick up|I don't want) the (treasure|gems|arrows)",
    "(forget about the shot|forget about shooting|never mind the arrow|I don't want to aim|don't loose|don't let go|don't release|don't waste an arrow|don't use an arrow|don't bother with that|don't do anything|no don't bother|no never mind|no leave that|let it be|let's leave it|I'll leave it|leave it where it is|leave the treasure there|I don't want it|I don't need it|ignore me|ignore what I said|disregard that|scrub that|strike that|hold off|hold off on that|unaim)",
    "(I don't want to|I'd rather not|I'd prefer not to|I'd better not|better not|rather not|maybe not|let's not|I'll pass|pass|not interested|not for me|not that|not that one|not this one|not yet|not just yet|I don't want that|I don't want that one)",
    '(never mind|forget|forget about|scratch|cancel|forget it) [shooting|going to|cave] {discarded}',
    '(never mind|forget|forget about) (shooting|going back|moving|the hint|the stone)',

    // With the bow raised, a move would name the target. These lower it.
    "(don't shoot|don't fire|no shooting|no arrows|I changed my mind|I've changed my mind|never mind|forget it) (go|move|just go|just move|walk|take me) to {cave}",
    "(instead of shooting|forget the arrow|forget the shot|forget shooting|put the bow down and|lower the bow and|I don't want to shoot|cancel the shot and) (go|move) to {cave}",
    "I'm not shooting I'm going to {cave}",
    "(don't shoot|don't fire|no shooting|I changed my mind|never mind|instead of shooting) go {direction}",
    "wait no I don't wanna shoot anymore",
  ],

  AgainIntent: [
    '(again|once again|once more|one more time|and again|again again|do it again|do that again|go again)',
  ],

  ReplayIntent: [
    '[play the] same (caves|cave|dungeon|game|map) [again]',
    '(replay|retry|rematch|same one|same one again|same setup|same layout|same labyrinth again)',
    '(replay|retry) (that|that game|the last game|this cave|the dungeon)',
    '(restart this dungeon|try that one again|play again with the same caves)',
    'try (the same caves|the same dungeon|those caves) again',
    '(try again|try that again|try it again|let me try again|I want another try|have another try|have another go|give it another go|give it another try|another try|another go|do over|a do-over|redo|redo that|second chance|give me another chance|one more try|one more go|one more chance|I want a rematch|I want revenge|run it back|same caves please|keep the same caves|keep the same map|same deal|same as before|same as last time)',
    '(try|play|do|replay|redo|restart|retry) (the same|this|that) (one|cave|caves|map|layout|dungeon|level|depth|hunt|game) again',
    '(try|do|replay|give me) the same (one|caves|map|layout|dungeon|level|game)',
    '(replay|retry|redo) (it|this|this one|that one|this level|the level|this depth|the same caves)',
    '(try again|play again|go again|start over|another go|one more go) (with|in|on) the same (caves|map|layout|dungeon|one|setup)',
    '(have another go|have another crack|another go|another crack|another shot|another try) at (that|this|that one|this one|the same caves|those caves)',
    '(replay that cave|replay the same game|replay the last one|replay that hunt|a rematch with the same setup|a rematch on the same map|play that again|play that one again|let me have another go|let me try that again|let me redo that|one more try at that one|one more go at the same caves|the same caves as before|the same map as last time|same caves one more time|same level again|go again on the same one|try this one over|try that dungeon again|try once more|try one more time|retry the level|restart the level|restart this depth|take two)',
    '(a rematch|another go|another try) (with|on|in) the same (layout|map|caves)',
  ],

  WaitIntent: [
    '(wait|hold on|hang on|hold up|hold it|stand by|bear with me|not so fast)',
    '(just|wait|give me|hang on|I need) a (second|sec|moment|minute)',
    '[give me] (one second|one sec|one moment|one minute|two seconds|two minutes)',
    '(let me think|let me think about it|let me see|let me work this out|let me figure this out|let me write that down)',
    "(thinking|I'm thinking|still thinking|I need to think|I need time to think|give me more time|I need more time)",
    "(be right back|I'll be right back|wait a bit|wait for me|hold your horses|I'm not ready|don't rush me|time out)",
    "(wait up|wait one|a moment|hold that thought|take a break|I'm still deciding|let me get a pencil)",
    '(can|could) you (wait|hold on|hang on|pause) [a moment]',
    'can I (have a minute|have more time|think about it|take a moment)',
    'do you mind waiting',
    "(back in five|be back in five|give me some time|don't go anywhere|I'm working it out)",
    '(give me a while|stop for a second)',
    'let me think this through',
    "(I need to think about this|let me have a think|let me draw this|hang about|hang tight|sit tight|stay there|give me a chance|I'm deciding|I'm making up my mind|pause for a bit|I need a break|bear with)",
    '(can we pause|can we take a break|could I have a second|can you give me a moment|will you wait for me|can I think for a bit|can you hold on a second)',
    '[give me] (two secs|two ticks)',
    "(I'm not done thinking|I haven't decided yet|I'm checking my notes|I'm looking at my map)",
    "(hang on|hold on|wait|one sec|just a second) (we're deciding|we're thinking|I'm thinking|let me think|I'm drawing a map|I'm writing this down|I'll be right back|someone's at the door|the phone's ringing|I need a pen|while I think|while I find a pen|let me check my notes|I'm not ready)",
    '(hold on|hang on) a (second|minute|moment|bit)',
    "(wait wait|wait wait wait|hang on hang on|hold on hold on|just a mo|half a second|half a minute|one mo|not yet I'm thinking|we're deciding|we're still deciding|we're talking about it|we're discussing it|we need a minute|give us a minute|let me ask my dad|let me work it out|let me get a drink|I'm getting a pen|I need to get the door|shush I'm thinking|stop rushing me|stop asking|I'm still here|thinking time)",
    '(give me|wait|I need) (five|ten|thirty) (seconds|minutes)',
    '(give me a little time|give me a few moments|wait a while|hold on let me look at my notes|hang on a tick)',
    'just a minute please',
  ],

  'AMAZON.PauseIntent': ['(pause the hunt|put it on pause|put the game on hold|freeze)'],

  'AMAZON.ResumeIntent': [
    "(I'm back|we're back|I'm back now|I'm ready now|ready now|where were we|where was I|back to the game|let's continue|keep playing|carry on playing|continue my game|resume my game|let's get back to it|ready to continue)",
    '(pick up|carry on|continue) where (I|we) left off',
    '(resume|continue)',
  ],

  'AMAZON.HelpIntent': [
    'what (can I say|can I do|do I say|are my options|are the commands|commands are there)',
    "(I don't know what to say|list the commands|I'm confused|I'm lost)",
    'what (should I say|am I supposed to say|am I meant to say|do you want me to say|do I say now|am I allowed to do|are my choices|are the controls|words can I use|commands can I use|kind of things can I say|else can I say|else can I do|can I do here|can I do now|do you understand|are you asking|am I supposed to do|am I meant to do|am I doing|do I do)',
    "(what do I do now|what now|now what|what next|what's going on|what's happening|how do I answer|how do I use this|how do I talk to you|how do I control this|how do I quit|how do I stop|how do I save|how do I start over|show me the commands|list my options|I need help|I don't understand|I don't get it|I'm not sure what to say|I don't know what I'm doing|I don't know what to do|help me with this game)",
    "(I don't know the commands|not sure what I can say|I don't know how to work this|I need a hand with the controls|what options do I have)",
    "(I'm|we're) (stuck|stumped|completely stuck|out of ideas|getting nowhere)",
    "(stuck|I have no idea what to do|I don't know where to go|I don't know which way to go|I can't get any further|I don't know how to go on)",
    'I could do with a bit of help with the controls',
  ],

  'AMAZON.RepeatIntent': [
    "(what was the question|what were those numbers|what was the last part|what was that last bit|what did you ask|what were you saying|what's that|you what|wait what|sorry what|ask me again|tell me again|read that again|read it back|run that by me again|go over that again|can I hear that again|say that one more time|say all that again|you cut out|speak up|I wasn't listening|I wasn't paying attention|I forgot what you said|I zoned out|it's too noisy in here)",
    "I (didn't|couldn't) (catch|hear|get) (that|you|what you said|the last bit|the numbers)",
    'I missed (that|the last part|what you said|the numbers)',
    'repeat (the question|the last bit|the numbers|what you said|the last thing you said)',
    'say (the numbers|the last bit|the question) again',
    "(what was the last thing you said|what'd you say|can I get that again|tell me once again|what was that again|which numbers did you say)",
    '(are you there|are you still there|can you hear me)',
    'can you please say all that once more',
  ],

  'AMAZON.MoreIntent': [],

  'AMAZON.StartOverIntent': [
    '[start a|play a|begin a] new (game|hunt)',
    '(play again|play another|deal again|new caves|new cave|new round|new deal|fresh game)',
    '[play] (another|one more) (game|hunt|round)',
    '(a different cave|different caves|a different game|restart the hunt)',
    "(let's go again|play one more time|start a fresh hunt|reshuffle)",
    '(set up|deal|give me|make) a (new|fresh) (cave|game)',
    '(next game|next round|hunt again|hunt another wumpus|a new map|shuffle the caves|start another game|I want a fresh start)',
    'play once more',
    '(give up|I give up|we give up|I surrender|surrender|I resign|I concede|forfeit|I give in|give up on this one|give up this hunt|abandon this game|abandon the hunt|scrap this game|throw in the towel)',
    '(start|begin) (all over|all over again|over again|afresh|fresh|from scratch|from the beginning|again from the beginning|a new one|this game over|the whole thing over)',
    '(scrap this|forget this one|I give up|this is hopeless|I messed up) [and] (start over|start again|new game|start a new game)',
    '(from the top|fresh start|clean slate|a new one|a different one|different ones|new ones|give me different ones|give me a new one|deal me a new one|new wumpus|shuffle|reset the caves|restart everything|play a different one|try different caves|I want a different cave|mix it up)',
    'no (new game|new caves|different caves|different ones|a new one|give me different ones|give me new ones)',
    '(start|restart) (the game over|me over|it over|it again|it all again|this again|the game again|another one|a new round|again with new caves|over with new caves|a different game)',
    "(restart it|restart this|restart from the beginning|reset everything and start again|go from the beginning|again from the start|from the beginning|from scratch|do it over|play a new one|play another one|play me another one|play one more|play another hunt|let's play again|set up a new hunt|deal me a new cave|deal me a new game|deal new caves|deal a new one|give me another game|give me new caves|new everything|a new hunt please|a rematch with new caves|play again with new caves|play again with different caves|try a new one|try a different one|try a new cave|I give up on this one|I can't do it I give up|I admit defeat|I quit this one|end this hunt and start another)",
    '(scrap|ditch|abandon|forget) (this one|this game|this hunt|it) and (start over|start again|start fresh|start a new one|start a new hunt)',
    "(start another|start a new one|begin again|another round please|next one|new adventure|new match|play a new round|start anew|let's have another)",
    '(I want to|can we|shall we|ready to|time to) (play|start|begin) again',
    "(let's start again|let's begin again|play the next round|give it up|set out again)",
  ],

  'AMAZON.StopIntent': [
    "(quit the game|quit playing|stop playing|save and quit|save and exit|save and stop|end the hunt|end game|exit game|quit game|close it|bye wumpus|bye bye wumpus|goodbye wumpus|goodnight wumpus|I quit|I'm out|I'm off|I'm leaving|I'm out of here|thanks for playing|get me out of this game|no more games|no more playing|call it a day|call it a night|call it quits|wrap it up|time to stop|I'm going to bed|I'm off to bed|I'll play later|I'll come back later|finish this later|play later|I've had enough|I've had enough of this game|that's enough|enough|stop here|I'm done|we're done|I'm finished)",
    "(I'm done|we're done|I'm finished|that's enough|that's it|that's all|enough|no more|stop|stop here|stop playing|I've had enough) for (today|now|tonight|the day|the night)",
    "(I'm done|I'm finished|that's enough|enough) (playing|with this game|with this|hunting|wumpus)",
    'I (have to|need to|must|got to|have got to) (go|leave|run|stop) [now]',
    "(I|we) don't want to play [anymore|this anymore|this game anymore|now]",
    "(I'm bored|I'm tired|I'm done|that's enough|I have to go|dinner's ready|it's bedtime|time for bed|thanks that was fun|that was fun|good game|I've had enough|no more) (stop|quit|goodbye|bye|stop the game|turn it off)",
    "(stop|quit|bye|goodbye) (I'm done|I have to go|I've had enough|see you later|see you tomorrow|thanks for the game)",
    '(stop|quit|exit|end|close|turn off|shut down|finish) (this|hunting|the wumpus|the wumpus game|wumpus|playing now|everything)',
    "(quit it|quit out|exit out|I'm quitting|I'm stopping|we're stopping|I'm logging off|I'm done here|we're done here|we're finished here|I'm all done playing|shut the game down|turn this game off|turn this off|close the game down|end the game here|end it|let's end it here|enough of this|enough of this game|I've had enough of this|I don't feel like playing anymore|I don't want to play this|I'm tired of playing|I'm sick of this game|no more wumpus|save the game and quit|save my game and stop|save and close|stop for the night|finish for today|finish for now|leave it for today|leave it there for now|that'll do for today|that will be all|we'll finish tomorrow|we'll play again tomorrow|I'll finish this later|I'll be back tomorrow|pack it in|I want out|let me out of this game|bye for now|later wumpus|see you later wumpus)",
    "I (have to|need to|got to) go (dinner's ready|it's bedtime|it's late|to bed|to work|to school|eat|someone's at the door|my ride is here)",
    "I think that's enough",
    '(got to go|got to run|time for me to go|no stop the game|no quit)',
  ],

  'AMAZON.CancelIntent': [],

  'AMAZON.NavigateHomeIntent': [],
};
