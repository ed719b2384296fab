/** The player's own settings, which every game follows. */

export const SETTINGS = {
  SettingsIntent: [
    '[my|the|show the|show my|change the|change my|what are the|what are my|tell me my|read my|check my|open|list my|what are the current] settings',
    "(what can I change|what settings are there|what settings do I have|what settings are on|my preferences|what are my preferences|how is the game set up|how have I got it set up|what mode am I in|which rules am I playing|what rules are on|what difficulty is this|what's the difficulty|what difficulty am I on|what difficulty levels are there|change the difficulty|difficulty|are the sounds on|is brief mode on|what speed are you on)",
    '(what have I got switched on|what options are switched on|what have I turned on|what did I set)',
    'can you tell me how we have things set up',
  ],

  SoundsOnIntent: [
    '[turn|turn the] (sounds|sound|sound effects) on',
    '(turn on|enable|bring back|unmute) [the] (sounds|sound effects)',
    '(unmute|switch the sounds on|turn the sounds back on|with sounds|effects on|I want the noises back|noises on)',
    '(put|switch|turn) the (sounds|sound effects|noises) back on',
    '(I want|I like|I miss|give me|play|put on|switch on) [the] (sounds|sound effects|noises)',
    '(bring the sounds back|I want the sounds back|sounds back on|can I have the sounds back|sounds please|with sound effects|make the noises again|where did the sounds go)',
    '(put|switch) the sounds on',
    "(I want to hear|I'd like to hear|let me hear|use|start playing) the sounds",
    '(get|turn) the sounds back',
    'hear the sounds',
    "(we want|let's have) the [spooky] noises back on",
  ],

  SoundsOffIntent: [
    '[turn|turn the] (sounds|sound|sound effects) off',
    '(turn off|disable|mute|no more|stop the) (sounds|sound effects)',
    '(no sounds|switch the sounds off|no sound effects|without sounds|effects off|stop the noises|without the noises|noises off)',
    "(mute|kill|cut|lose|get rid of|switch off|turn off|silence|enough with|I don't want|I don't like|I hate|stop playing|stop making) the (noises|sounds|sound effects)",
    '(mute|no more noises|no noises|no sound|silent mode|voice only|just the words|stop making noises|stop the dripping|stop the roaring|the sounds are annoying|the sounds are too loud|the noises are scary|the noises are scaring the baby)',
    "(I don't want any|I don't need the|stop with the|no need for|can we play without|play without) sound effects",
    "(the sounds are annoying|the sounds are too loud|I don't like the sounds) turn them off",
    'make the sounds (stop|go away)',
    "(I'd rather not have the|do without the|I prefer it without) sounds",
    '(shut the sounds off|the sounds are too much)',
    'can you turn (off those noises|those noises off) please',
  ],

  BriefIntent: [
    '(be|keep it|make it|be more|can you be) (brief|briefer|short|shorter|concise|terse|snappy|succinct)',
    '(brief|short|terse|quick|fast|concise) (mode|version|descriptions|answers|messages|replies)',
    '(shorter|briefer) [descriptions|answers|messages|replies|sentences]',
    "(brief|talk less|say less|less talking|less talk|less detail|fewer details|fewer words|use fewer words|less words|less description|less chatter|be less wordy|be less chatty|less verbose|too wordy|too much talking|too much detail|too many words|you talk too much|don't talk so much|stop talking so much|you don't have to say so much|just the facts|just the basics|just the essentials|just give me the numbers|get to the point|cut the chatter|cut to the chase|skip the descriptions|skip the details|stop explaining everything|stop repeating yourself|stop saying where to|turn on brief mode|switch to brief mode|verbose off)",
    "(I don't need the whole speech|I don't need all that every time|stop going on|don't go on so much|stop waffling|keep it simple|shorten it|trim it down|less of the story)",
    '(use|switch to|go back to|stick to) (short|shorter|brief) descriptions',
    "(keep your answers short|make your answers shorter|don't say so much|you say too much|that's too long|that's too much detail)",
    "(less chat|cut down on the talking|make the descriptions shorter|you don't need to describe everything)",
    "(keep it short and sweet|keep things short|you're talking too much|not so much detail|you don't need to say all that)",
  ],

  DetailIntent: [
    "(tell me more|more detail|give me more detail|more description|more words|say more|talk more|be more descriptive|be more detailed|be verbose|verbose|describe more|describe things more|explain more|go into detail|tell me everything|give me the long version|don't be so brief|stop being brief|that's too brief|that's too short|brief mode off|turn off brief mode|bring back the descriptions|I want the descriptions back)",
    '(full|long|longer|detailed|normal|verbose|fuller) (descriptions|answers|messages|version|detail)',
    '(verbose|detailed|chatty|descriptive) mode',
    '(describe things properly|describe everything|give me the full story|use more words|I like the long descriptions|tell me the whole thing|full sentences)',
    '(use|switch to|go back to|back to) (full|long|longer) descriptions',
    '(describe things in more detail|go back to the long version|make the descriptions longer)',
    '(more descriptive|full descriptions back|with more detail|I liked it better with more detail)',
    'a bit more detail please',
  ],

  FasterIntent: [
    '(talk|speak|read|go|say it) (faster|quicker|more quickly|a bit faster|a little faster|much faster|even faster)',
    "(faster|quicker|a bit faster|speed up|speed it up|speed up your voice|speed things up|pick up the pace|increase the speed|faster voice|faster speech|talk fast|too slow|you're too slow|you talk too slowly|you're talking too slow|you're so slow|don't talk so slowly)",
    "(you speak so slowly|hurry up and talk faster|say things more quickly|get a move on with the talking|you're dragging|read it quicker|double speed)",
    "(that's|this is|you're talking|you're going|you talk) too slow",
    "(you're talking too slowly|you talk very slowly|speak up faster)",
    'talk any faster',
    "(speed up your talking|speed up the voice|you're a bit slow)",
  ],

  SlowerIntent: [
    '(talk|speak|read|go|say it|say that) (slower|slowly|more slowly|a bit slower|a little slower|even slower)',
    "(slower|a bit slower|a little slower|slow down|slow it down|slow down a bit|slow your voice down|reduce the speed|slower voice|slower speech|too fast|too quick|that was too fast|you're too fast|you talk too fast|you're talking too fast|you're going too fast|don't talk so fast|I can't keep up)",
    "(say things more slowly|you speak so fast|you speak too quickly|take it slower|take your time talking|stop gabbling|not so quickly|I can't follow that fast)",
    "(that's|this is) too (fast|quick)",
    "(you're talking too quickly|talk a lot slower|slow the voice down)",
    "(I can't follow|I can't follow you|talk any slower)",
    "(slow your speech down|that's a bit fast|you're going a bit fast)",
    "you're (talking way too fast|going a bit quick) for me",
    'slow down a little will you',
  ],

  NormalSpeedIntent: [
    '[talk at|speak at|back to|go back to|use your] (normal|regular|usual|default|ordinary|standard) (speed|pace|rate)',
    '(talk normally|speak normally|talk normal|normal voice|reset the speed|reset your voice|put the speed back|put the speed back to normal|speed back to normal|talk like you did before|back to normal)',
    '(talk at|go back to|back to) your (normal|usual) (speed|voice)',
    '(go back to normal|put your voice back to normal|normal talking speed|reset your speed)',
    '(normal speed is fine|go back to talking normally|talk at your usual pace)',
    '[go back to the] regular (pace|speed) please',
  ],

  HarderIntent: [
    'make (it|the game|this|things) [a bit] (harder|tougher|more difficult|more challenging|trickier)',
    '(harder|hard mode|expert mode|a harder game|a harder one|something harder|something tougher|harder level|more difficult|more of a challenge|I want a challenge|give me a challenge|challenge me|increase the difficulty|raise the difficulty|turn up the difficulty|turn the difficulty up|bump up the difficulty|crank up the difficulty|set the difficulty to hard|put it on hard|play on hard|switch to hard mode)',
    "[this is|it's|that was|this game is] [way] too easy [make it harder]",
    "(can it be|it should be|make it a lot|make the next one|I want it|I'd like it) (harder|tougher|more difficult)",
    '(give me something harder|try something harder|a tougher game|a bigger challenge|a real challenge|a proper challenge|up the difficulty|step it up|ramp it up|raise the level|go up a level of difficulty|make the wumpus harder to find|try hard mode|turn on hard mode|more difficulty|harder please|make it hard mode|too easy give me a challenge|this is too easy give me a challenge)',
    '(harder mode|more challenging|tougher|put it on hard mode|I need it harder|go harder on me|less easy)',
    'make (it|the game) harder next time',
  ],

  EasierIntent: [
    'make (it|the game|this|things) [a bit] (easier|simpler|less hard|less difficult|gentler)',
    '(easier|easy mode|beginner mode|kids mode|an easier game|an easier one|something easier|something simpler|easier level|less difficult|go easy on me|lower the difficulty|reduce the difficulty|decrease the difficulty|turn down the difficulty|turn the difficulty down|set the difficulty to easy|put it on easy|play on easy|switch to easy mode|is there an easy mode|is there an easier version|make it easier for my kid)',
    "[this is|it's|this game is] [way] too (hard|difficult) [make it easier]",
    "(can it be|it should be|make it a lot|make the next one|I want it|I'd like it) (easier|simpler)",
    '(give me something easier|try something easier|an easier version|an easy game|a simpler game|a gentler game|tone it down|dial it down|drop the difficulty|make it not so hard|make it kid friendly|try easy mode|turn on easy mode|make it easier for beginners|make it easier for her|make it easier for him|make it easier for my son|make it easier for my daughter)',
    '(easier mode|put it on easy mode|I need it easier|go easier on me|less hard|simpler)',
    'make (it|the game) easier next time',
  ],

  ClassicRulesIntent: [
    '[the|use the|play the|play by the|play with the|switch to|switch to the|I want the|give me the|back to the|turn on] (classic|original|old|old school|nineteen seventy three|original nineteen seventy three|traditional) rules',
    "(classic mode|original mode|retro mode|old school mode|switch to classic mode|classic rules on|Yob's rules|the rules from nineteen seventy three|the nineteen seventy three version|play it like the original|play it the old way|play it like nineteen seventy three|random starts|raw deals|start me anywhere|turn off quiet starts|quiet start off|no quiet starts|no more quiet starts)",
    "(switch to|use|play by|play with|give me|go back to) (Yob's rules|Gregory Yob's rules|the nineteen seventies rules|the seventies rules|the rules from nineteen seventy three|classic mode|the original version)",
    '(play classic mode|turn on classic mode|turn the classic rules on|put the classic rules on|play the way it was in nineteen seventy three|make it like the original|play it the original way|play it old school)',
    '(I want to|can we) play it the (old-school|old-fashioned) way',
    'switch on the classic rules for me',
    'classic rules for me',
    "I'd like the classic rules",
    'I prefer classic rules',
    'classic rules from now on',
    'change to the classic rules',
    'we want the classic rules on',
    'set it to classic rules',
  ],

  QuietStartIntent: [
    '[a|use|turn on|switch to|back to|go back to|I want|give me|give me a|bring back] (quiet|safe|fair|gentle) (start|starts)',
    '[use the|switch to the|back to the|go back to the|back to] (modern|new|normal|standard|regular) rules',
    '(turn off|no more|stop using|disable|switch off) [the] classic (rules|mode)',
    "(classic rules off|quiet start on|quiet starts on|start me somewhere safe|start me somewhere quiet|start me in a safe cave|always start in a quiet cave|start with no warnings|don't start me next to a pit|don't start me next to danger)",
    "(I'd like|put|bring|give me|turn|switch) the quiet (start|starts) back [on]",
    "(always start me somewhere safe|start me off somewhere safe|start me away from danger|start in a safe cave|start in a quiet cave|start me with no warnings|start somewhere safe from now on|turn the classic rules off|switch the quiet start on|I don't want the classic rules|enough of the classic rules|I don't want to start next to a pit|go back to the modern game)",
    '(switch|turn) quiet starts on',
    '[always] start me in a cave with no warnings',
  ],
};
