/**
 * What mentions an action and doesn't ask for it. Amazon gives an utterance to the intent with the
 * nearest sample, so without these "don't go to five" would arrive as a move.
 */

const GO = '(go to {cave}|go into {cave}|move to {cave}|go {direction})';
const ACT = `(${GO}|shoot {cave}|shoot into {cave}|shoot {direction})`;
const MAIN_ACT = '(go to {cave}|shoot {cave}|go {direction})';
const ACTING = '(going to {cave}|going into {cave}|shooting {cave}|going {direction})';
const ACTED = '(went to {cave}|went into {cave}|shot {cave}|shot into {cave}|went {direction})';
const HAVE_ACTED = '(gone to {cave}|run to {cave}|shot {cave}|shot into {cave}|gone {direction})';
const ALARM = '(uh oh|oh no|oh dear|oh god|yikes|eek|oops|whoa|wow)';

export const REMARKS = {
  // A cave named with doubt or alarm may be a step, a shot or only a thought.
  GuessIntent: [
    'in [cave|room] {cave}',
    '(probably|maybe|perhaps|possibly|I think|I guess|I reckon|I bet|must be|could be|might be) [in] {cave}',
    '[in] {cave} (I think|I guess|I reckon|I bet|I suppose|I hope|maybe|perhaps|probably)',
    "(it's|that's|it must be|it has to be|it's got to be|it should be|it could be|it might be|it's probably|I think it's|I bet it's|has to be|gotta be|my guess is|my gut says|my money's on|I'm thinking|I suspect) {cave}",
    "(it's|it must be|it might be|he might be|he could be) in {cave}",
    "(he's|the wumpus is|he must be|he has to be|he's got to be|the wumpus must be|the wumpus has to be|he's probably|I think he's|I think the wumpus is|I bet he's|I know he's|he can only be|that means he's) in [cave] {target}",
    "{target} (he's in there|he's there|is where he is|must be the wumpus|has the wumpus)",
    `${ALARM} {cave}`,
    '(maybe|perhaps|probably|I guess) (go to|shoot) {cave}',
    '(go to|shoot) {cave} (I think|I guess|maybe)',
    '(hit {cave}|attack {cave}|kill {cave}|give {cave} a shot|have a go at {cave})',
  ],

  RemarkIntent: [
    // Refusals.
    `(don't|do not|never|let's not|I don't want to|I'd rather not|I won't|I can't|I'm not going to|we shouldn't|I wouldn't|no don't|wait don't) ${ACT}`,
    `(don't you dare|whatever you do don't|I refuse to|I'd never|I'd better not|you can't|I'm scared to|I'm not ready to|I don't think I'll|I don't think we should|I'm not sure I want to|I told you not to|it's too risky to|it's dangerous to|it would be crazy to|I'd hate to|stop trying to|don't make me|better not) ${MAIN_ACT}`,
    `(I'm not|no way am I|there's no way I'm|I'm never|stop|no|I don't fancy|I hate|I regret|I'm thinking about|let me think about) ${ACTING}`,
    "(don't fire at|don't aim at|don't take me to|don't send me to|don't throw the stone into|I'm not going anywhere near|not|no not|definitely not|anything but|anywhere but|avoid|let's avoid|skip|stay away from|keep away from|stay out of|get away from|get out of|I'm staying in|I don't like|I don't trust|I'm scared of|I hate) {cave}",
    "don't shoot through {cave} and {discarded}",
    "(not|no not|anywhere but|avoid|don't shoot to the|don't take the) {direction}",
    "(don't|I don't want to|let's not|I'm not going to) (move|go back|fight|run|run away|quit|stop|leave|exit|give up|start over|restart|undo|stop playing|end the game|quit the game|pick it up|explore)",
    "(don't|I don't want to) (delete|erase) (my data|anything|everything)",
    "(don't|I don't want to) (move|quit|stop|go|give up) yet",
    "(I don't want|I don't need|don't give me|I didn't want) (a hint|any hints|a new game|help)",
    "(no hints|no hint|no more hints|no clues|no spoilers|don't tell me|don't help me|don't spoil it|I can do it myself|let me work it out myself|I'll work it out|I'm not done|I'm not finished|I'm not giving up|I'm not quitting|I'm not leaving|I'm still playing|I'm not moving|I'm staying here|I can't go back|don't play|no quitting|no running|no fighting)",
    'no (going back|turning back|moving|retreat|surrender|giving up|starting over|exploring|new dungeon|undoing)',

    // Suppositions, and second thoughts.
    `(suppose I|imagine we|if I|I might|I could|we could|I wonder if I should|I don't know whether to|I'm tempted to|I was going to|I was about to|I tried to|I forgot to|maybe later we can|next time|last time I said) ${MAIN_ACT}`,
    "(go to {cave}|shoot {cave}|go {direction}) (or not|no wait|no wait that's wrong|no don't|actually no|actually don't|never mind|just kidding|hang on|if it's safe|if he's there|later|next time|tomorrow|is a bad idea|or maybe not|cancel that|wait stop)",
    '(maybe go back|go back later|go back next time|maybe shoot {direction}|maybe go {direction})',
    `if (it's safe|he's there|there's no draft) ${MAIN_ACT}`,
    "[go to|shoot|is it|either|maybe|it's either|he's in|he's either in|it could be|I can't decide|the pit is in|should I go to] {cave} or [maybe] {discarded}",
    'maybe {cave} maybe {discarded}',
    '(go to {cave} (and|then|or) shoot|shoot {cave} (and|then|or) (go|move) to|go to {cave} (and|then)|shoot {cave} (from|before|after)) {discarded}',
    '(he said|she said|you said|they said|dad says|my friend says|he told me to|she wants me to|he wants to|my sister wants to|you told me to) (go to|shoot) {cave}',

    // Looking back.
    `(I|we|suppose I|I just|I already|I almost|I nearly|last time I|he|you) ${ACTED}`,
    `(I should have|I shouldn't have|we should have|we shouldn't have|I could have|I would have|I wish I had|I wish I hadn't) ${HAVE_ACTED}`,
    `${ACTING} (was a mistake|is a mistake|was a bad idea|would be silly|didn't work|got me killed|sounds scary|is too risky)`,
    "(I was in|I was just in|I came from|I just came from|I've been to|we've already been to|I already tried|I've never been in|I died in|I fell in|I'm in|we're in|I'm at|I'm back in|the bats took me to|the bats dropped me in|he moved to|he'll move to|he ran to|the arrow went to|did you say|was that|was it) {cave}",
    "(I came from the|the smell is to the|there's a pit to the|the monster is to the|I've been|I already tried|it smells to the) {direction}",

    // Thinking aloud.
    "(there's|there might be|there must be|I think there's|I bet there's|there was|there's no) (a pit|a draft|a smell|something) in {cave}",
    "(the pit is|the bats are|he can't be|he's not|he isn't|I think the pit is|he was|the bats were|the draft was|there are bats|there were bats|bats|a pit|I smell him|I smelled him|I felt a draft|I heard bats) in {cave}",
    `{cave} (has|might have|had) (a pit|bats|a draft|a smell)`,
    '({cave}|{direction}) (is dangerous|is risky|is bad|is a pit|is a trap|is out|is safe|is a dead end|smells|smelled bad|stinks|sounds scary|looks dodgy|killed me|killed me last time|was a mistake|is where I died|is where I came from|is where the pit is|is probably a pit|must be the pit|could be a pit|might be safe|was safe|was fine)',
    "(tunnels lead to|so we've got|I can go to) {cave} and {discarded}",
    "(I smell him|I smell something|it smells|it stinks|he's close|he's nearby|he's around here somewhere|he must be close|I feel a draft|there's a draft|I hear bats|there's a pit somewhere|I think I know where he is|it's a trap|it's a dead end|it could be either|it's fifty fifty|that's a gamble|that's risky|too risky|I've been here before|we're going in circles|I only have one arrow left|I'm down to my last arrow|nearly there|so far so good)",

    // Hesitations. None of them is a yes.
    "(hmm|um|uh|er|oh|ah|well|so|and|but|like|maybe|perhaps|possibly|really|seriously|interesting|I see|I wonder|I mean|you know|let's see|kind of|sort of|I guess|I suppose|whatever|meh|oh well|oh really|it depends|good question)",
    "(okay|alright|right|well|yeah|so|oh|um|hmm) (um|so|well|but|now|let's see|maybe)",
    '(oh right|yeah right|okay right|right okay|right then|oh okay|hmm okay|ah right|okay okay|yes no|no yes|yes and no|yes or no|yes but|yes wait|yes no wait|yes no maybe|maybe maybe not|the one|that one|this one|the other one)',
    "(I don't know|I'm not sure|not sure|no idea|I have no idea|I have no clue|I can't decide|I can't remember|I don't mind|I don't care|I'm torn|tough one|tricky|this is tricky|decisions decisions)",
    '(maybe|perhaps|probably|I guess) (yes|no)',
    "(yes|no) (maybe|perhaps|probably|I'm not sure)",
    '(maybe yes maybe no|no yeah|probably|probably not|another time|just another time|please correct|correct please|correct that|yes but no|yes not yet|yes keep it|yes keep my data|yes no thanks|yes later)',
    '(maybe|probably|I think|uh oh|oh no|yikes) {direction}',
    '{direction} (I think|I guess|I suppose|maybe)',

    // Complaints and cheers.
    "(that's|this is|that was|it's|this game is|you're) [so|really] (unfair|not fair|stupid|rubbish|annoying|boring|hard|impossible|ridiculous|rigged|weird|scary|creepy|confusing|silly|mean|fun|cool|great|awesome|amazing|funny|exciting|gross)",
    "(that was|that's|so|too) (close|lucky|unlucky)",
    "(not fair|no fair|you cheated|you're cheating|that's cheating|you tricked me|you never listen|you're not listening|that makes no sense|I hate this game|I hate this|I hate bats|I hate pits|I hate you|stupid bats|stupid wumpus|stupid game|bats again|not the bats|not the bats again|not again|not another pit|oh come on|come on|hurry up|give me a break|you've got to be kidding|are you kidding me|I can't believe it|what the heck|why me|typical|I always lose|I keep dying|I'm bad at this|I'm bored|I'm tired|I'm hungry|I missed|I died|I'm dead|I lost|he got me|he ate me|I fell in|I left|I knew it|this is taking forever)",
    '(oh|ah) (no|shoot|dear|man|great|my god|my gosh|rats|bother|darn)',
    '(ugh|argh|oops|whoops|ouch|ew|yuck|yikes|eek|uh oh|phew|wow|whoa|darn|dang|rats|boo|ha|ha ha|yay|hooray|woohoo|bingo|gotcha|got him|I got him|I won|we won|I did it|we did it|I win|nice|nice one|good one|cool|great|awesome|brilliant|lovely|good|good game|well done|good job|take that|high five|give me five|I love this game|I like this game|close one|close call|what a relief|thanks|thank you|got it|good to know|makes sense|fair enough|never again)',

    // Talk that is meant for someone else.
    "(I'm not talking to you|I wasn't talking to you|not you|it's my turn|it's your turn|my turn|your turn|let me have a go|let me do it|mom look|mom come here|dad I won|be quiet|quiet down|stop it|stop that|stop shouting|stop touching that|leave your sister alone|leave me alone|go away|get off|get down|sit down|calm down|move over|back off|come here|come back|dinner's ready|time for bed|close the door|someone's at the door|who's that|I need the toilet|can I have a snack|what do you think mom)",
    "(I'm|he's|she's) {discarded} (years old|and a half)",
    "(dinner's in|I'll be there in|see you in|I have to leave in|we're leaving at|go to bed at|wake me up at|go to page|go to channel|turn it up to|count to) {discarded}",
    "{discarded} (more minutes|o'clock|out of ten)",

    // More that is said about a cave, or before a request.
    "(I've|I have|we've|I had) (shot|shot into|shot at|gone to) {cave}",
    '(get back in|ready in|leaving in|I love) {cave}',
    '{cave} (was|is|looks|seems) (quiet|clear|drafty|smelly|no good|empty|okay|promising|suspicious|the only one left)',
    '{cave} (had|has) (no draft|no smell|nothing|no warnings)',
    "(I haven't been to|I haven't tried|we haven't seen|we've done|I've already done|the smell is coming from|the smell must be coming from|the draft is coming from|it must be coming from|I've got a bad feeling about|I've got a good feeling about|I'm not sure about|my wife thinks|my son thinks|he thinks|she thinks|it's not|it can't be) {cave}",
    "(there's nothing|nothing|it's quiet|it's empty|it smells|it stinks|it's drafty|there's a draft|there's a breeze|there's a smell|no draft|no smell|no bats|no warnings|I don't like it|it's too dangerous|it's not safe|it's safe|I can smell him|I smell him|I hear bats|I can feel a draft|there are bats|there's a monster|there's treasure) (here|in here|there|that way)",
    "(I can smell him|I smell the wumpus|I can hear bats|I can feel a draft|it really stinks|the smell is strong|the smell is getting stronger|I know where he is|I've got him|we've got him|I've found him|he's right there|he's next door|I'm feeling brave|I'm feeling lucky|I hope I'm right|it's worth a try|it's our last arrow|it's my last arrow|last arrow|only one way to find out|nothing to lose|I don't like this|I don't like the look of this|I've got a bad feeling|that didn't work|that was a mistake|wrong way|dead end|I've been here|we've been here already|I'm lost in here|it's not dead|it's not dead yet|it's still alive|it's wounded|I hit it|I'm nearly dead|I'm hurt|I'm dying|it's too strong|I can't win|I don't want to die|I don't want to fight|ooh shiny|you win|we keep winning|we keep losing|we keep dying|we keep falling|I keep falling in pits|I keep losing|I messed up|this is hopeless|this is awful|this one's awful|that was tiny|that was huge|that was quick|this is too big|this is too small|I don't like this one|I'm sick of this|I'm fed up|I'm bored of this one|this is getting old|it's dinner time|it's bedtime|it's late|it's getting late|I'm sleepy|the kids are bored|the kids are scared|she's only little|I'm just thinking out loud|I'm not ready to shoot|I hope this works)",
    "(I don't|don't) like (this|it|this one|it here|that)",
    "(that arrow was wasted|what a waste|that went badly|that went well|you're kidding|I'm not saying yes|don't tell me where he was|don't throw the stone yet|don't wipe my scores)",
    "(it's quiet|all clear|all quiet|it's safe|it's clear|I'm sure of it|I'm fairly sure|I've made up my mind|I've decided|I've got it|I've worked it out|I have an idea|I've got a plan|give me that|it's now or never|no choice|I have no choice|there's no other way|it's the only way|we've got nothing to lose|I'm going to regret this|this might be a mistake|this is risky|I hope it's safe|I'm not scared|I'm brave|I'm feeling adventurous|enough thinking|enough messing about|that's a shame|never mind him|we're wasting time|we're running out of time|we're low on arrows|we're out of arrows|I'm low on health|I've had it with this one|this is going nowhere|we're lost|that was too hard|that was brutal|we nearly had him|I was so close|I nearly had him)",

    // Near misses: a count, two actions at once, or a verb that the game doesn't have.
    "(stab|mark|check|check cave|shall I shoot|look at|look in|look into|peek into|listen at|shout into|point to|run from|go around|go past|go next to|shoot next to|shoot over|shoot past|shoot everything except|the way to|the path to|we came through|I'm done with|I'm on level|set it to|move the meeting to|move the wumpus to|send the bats to|go to chapter|play track|table for|let's meet at|back at|come at|get up at|go at|I'm going to be|roll a) {cave}",
    '(move|go|walk|go back|go forward) {discarded} (caves|rooms|spaces|steps)',
    '(shoot {cave} twice|shoot {cave} {discarded} times|shoot {cave} instead of moving|move instead of shooting {cave}|shoot {cave} and move|go to {cave} and shoot|shoot and go to {cave}|move and shoot {cave}|{discarded} arrows|I have {discarded} left|I have {discarded} arrows left|I have one arrow left|one arrow left|only one arrow left)',
    "(go to|shoot) {cave} (no|nah|um no|but no|oh no|once I'm sure|as soon as I say|so long as it's safe|as a last resort|that's where the pit is|and you die)",
    'go to {cave} (via|through) {discarded}',
    '(go to {discarded} no shoot|shoot {discarded} no go to|not {discarded} not) {cave}',
    "(I doubt I'll|I keep wanting to|nobody should|I dare you to|let him|I'd rather die than|is it smart to|only a fool would) (go to|shoot) {cave}",
    'I stopped going {direction}',
    "(shoot it's|shoot that's|oh shoot it's) (late|my phone|the door)",
    '(fight or flee|shoot or move|fire then move|way to go|right on|follow me|fire up the oven|go to the store|go to the bathroom|put the kettle on|not okay|testing testing|pick up your toys)',
    "(take that wumpus|die wumpus|we all agree|we've decided)",
    '(deep breath|forget this|oh good|for the second time|for the third time)',
    "(it's|this is) (too big|too small)",
    '(the monster|the otyugh) is {direction} of me',
    'I need (those|these|the) arrows',
    '(definitely not|no way|certainly not) {direction}',
    '{direction} (seems risky|looks bad|no way)',
    "(that rules out|I won't waste an arrow on) {cave}",
    "(I wonder what's|something stinks) to the {direction}",
    "let's not go back there",
    "(I like|I love|I miss|I'm avoiding) (cave|room|number) {cave}",
    '{cave} (plus|minus|times|past) {discarded}',
    "(later I'll|tomorrow I want to|so you want me to|are we going to) go to {cave}",
    '(leave|been to|get closer to|go close to|move from|shoot near) {cave}',
    '(definitely|certainly|absolutely) not {direction}',
    'these caves all sound the same',
    "I'm trying to (play|listen|concentrate)",
    "I can't keep all these numbers straight",
    'so {cave} and {discarded} both (smelt|smelled)',
    'those (blooming|stupid|wretched) bats',
    'what is this nonsense',
    "no I'm talking to (the game|someone else)",
    "(no chance|there's no way) I'm going {direction}",
    "I'd hate to (walk into|go to|go in) {cave}",
    "it's too (risky|dangerous) to (move|go) to {cave}",
    "I don't wanna go in {cave}",
    "I'm (afraid|scared) of cave {cave}",
    "let's skip cave {cave}",
    'how about not {cave}',
    'why did you (tell her|tell him) {cave}',
    'my luck is (bad|terrible) today',
    '{cave} is the one with the bats',
    "I'm down to {discarded}",
    "I'd rather die than go to {cave}",
    "I didn't think it would be {cave}",
    "that's not what I hoped for",
    "that's not what I call fair",
    "I said I'd never go {direction}",
    "[so] (the pit's|the pit is|the bats are|they're|the pit must be|the bats must be) [in] {cave}",
    "no (bats|smell|draft) here so (they're|it's) in {cave}",
    '{direction} seems sketchy',
    "I wonder what's over to the {direction}",
    '{cave} smells wrong',
    '{cave} scares me',
    'why does this always happen to me',
  ],

  BanterIntent: [
    '{banter}',
    '{banter} (wumpus|mister wumpus|little wumpus|there|there wumpus|cave|to the wumpus)',
    '(say|I say|just) {banter}',
    "(I'm|I'm so|I'm really|I'm getting|I'm a bit|I feel) {banter}",
    '{banter} (a song|me a song|for me|something|to the wumpus please|the wumpus|him|with the wumpus|with him|of the dark|of the wumpus)',
    "(can I|can we|can you|I want to|let's|can't we just) {banter} [the wumpus|him|with the wumpus|with him|a song|me a song]",
    'what does (the wumpus|he|a wumpus|it) {banter}',
    'is (the wumpus|he) {banter}',
    '{banter} me',
    "it's {banter} (in here|down here)",
    '{banter} there wumpus',
  ],
};
