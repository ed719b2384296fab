/** Choosing a game, steering the conversation, and additions to Amazon's built-in intents. */

export const CONTROLS = {
  HuntIntent: [
    '(back to|go back to|return to|switch to|resume|play|take me back to|continue) the (hunt|wumpus game)',
    '(hunt|the hunt|wumpus hunt|hunt a wumpus|play wumpus|back to the wumpus|go hunting|go back to hunting|leave the labyrinth|leave the dungeon)',
    '[the|play|play the|try the|switch to the|hunt in the|play on the|new game in the|go to the] {system}',
    '[play the] {system} (cave|caves|game|hunt)',
    '(tell me about|describe) the {system}',
  ],

  DailyIntent: [
    "[play|start] (today's|the daily) (cave|hunt|challenge|game)",
    "(daily|daily cave|daily challenge|cave of the day|play the cave of the day|what's today's cave)",
  ],

  ReplayIntent: [
    '[play the] same (caves|cave|dungeon|game|map) [again]',
    '(replay|retry|try again|rematch|same again|same one|same one again|same setup|same layout|same labyrinth again)',
    '(replay|retry) (that|that game|the last game|this cave|the dungeon)',
    '(restart this dungeon|try that one again|play again with the same caves)',
    'try the same (caves|dungeon) again',
  ],

  WaitIntent: [
    '(wait|hold on|hang on|hold up|hold it|pause|pause the game|stand by|bear with me|not so fast|slow down)',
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
  ],

  SoundsOnIntent: [
    '[turn|turn the] (sounds|sound|sound effects) on',
    '(turn on|enable|bring back|unmute) [the] (sounds|sound effects)',
    '(unmute|switch the sounds on|turn the sounds back on|with sounds|effects on|I want the noises back|noises on)',
  ],

  SoundsOffIntent: [
    '[turn|turn the] (sounds|sound|sound effects) off',
    '(turn off|disable|mute|no more|stop the) (sounds|sound effects)',
    '(no sounds|switch the sounds off|no sound effects|without sounds|effects off|stop the noises|without the noises|noises off)',
  ],

  EraseIntent: [
    '(delete|erase|clear|reset) my (data|record|progress|stats)',
    '(delete|erase) all my data',
    '(delete|erase) (everything|my saved game|my saved games|my history)',
    "(wipe|delete) everything (you've saved|you know) [about me]",
    'forget (me|everything about me)',
  ],

  'AMAZON.HelpIntent': [
    'what (can I say|can I do|do I say|are my options|are the commands|commands are there)',
    "(I don't know what to say|list the commands|I'm confused|I'm lost)",
  ],
  'AMAZON.RepeatIntent': ["(what was the question|I didn't catch that|what were those numbers)"],
  'AMAZON.MoreIntent': [],
  'AMAZON.StartOverIntent': [
    '[start a|play a|begin a] new (game|hunt)',
    '(play again|play another|go again|deal again|new caves|new cave|new round|new deal|fresh game)',
    '[play] (another|one more) (game|hunt|round|go)',
    '(a different cave|different caves|a different game|start the game|start playing|restart the hunt)',
    "(let's go again|play one more time|start a fresh hunt|another one|reshuffle|I want another try)",
    '(set up|deal|give me|make) a (new|fresh) (cave|game)',
    '(have another go|have another try|give it another go|give it another shot|give it another try|next game|next round|hunt again|hunt another wumpus|one more|a new map|shuffle the caves|start another game|I want a fresh start)',
    'play once more',
  ],
  'AMAZON.YesIntent': [
    'yes (shoot|fire|shoot it|go|go there|move|walk there|play again|delete it)',
    '(fire away|do it|take me there)',
    '(yeah|yep) (shoot|fire)',
    'yes go ahead and (shoot|fire)',
  ],
  'AMAZON.NoIntent': [
    "no (don't shoot|don't move|stay here|keep playing|that's wrong)",
    'no I changed my mind',
  ],
  'AMAZON.StopIntent': [
    "(quit the game|I'm done playing|stop playing|save and quit|end the hunt|I give up|bye wumpus|bye bye wumpus|I have to go now)",
  ],
  'AMAZON.CancelIntent': [],
  'AMAZON.FallbackIntent': [],
  'AMAZON.NavigateHomeIntent': [],
};
