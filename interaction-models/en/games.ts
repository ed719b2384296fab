/** Choosing a game. */

export const GAMES = {
  HuntIntent: [
    '(back to|go back to|return to|switch to|resume|play|take me back to|continue) the (hunt|wumpus game)',
    '(hunt|the hunt|wumpus hunt|hunt a wumpus|play wumpus|back to the wumpus|go hunting|go back to hunting|leave the labyrinth|leave the dungeon)',
    '[the|play|play the|try the|switch to the|hunt in the|play on the|new game in the|go to the] {system}',
    '[play the] {system} (cave|caves|game|hunt)',
    '(tell me about|describe) the {system}',
    '(play|go to|switch to|switch back to|go back to|back to|start|take me to) the (normal|regular|ordinary|main|first|old|wumpus) (game|hunt)',
    "(start the hunt|go to the hunt|take me to the hunt|start hunting|back to hunting|let's hunt|a normal hunt|a regular hunt|just a normal game|go back to the wumpus|play the wumpus one|I want to hunt wumpuses|hunt some wumpus|exit the labyrinth|get me out of the labyrinth|quit the labyrinth|leave the expedition|quit the expedition|stop the expedition)",
    '(change to|use|do|start|load|give me|take me to|hunt on|play in|start a hunt in|new hunt in|a game on|how about) the {system}',
    '(try|switch to|use|do|give me) the {system} (caves|map|layout|one|system)',
    '[the|play the] {system} (map|layout|cave system)',
    '(play|go back to|back to|switch to) [the] (normal|regular|ordinary|original|plain) (wumpus|wumpus hunt|wumpus game)',
    '(go back to hunting the wumpus|back to hunting the wumpus|back to the wumpus hunt|go back to the wumpus hunt|play the wumpus hunt|switch to wumpus|go wumpus hunting|hunt wumpus|back to the caves|back to the numbered caves|return to my hunt|resume my hunt|back to my hunt|enough labyrinth back to the hunt)',
    '(have a go at|have a go on|play a game on|play a game in|go hunting in|go hunting on|move to|set the map to|change the map to|change the caves to) the {system}',
    'play (regular|normal|ordinary) hunt',
    '(take me back to|back to|go back to) the wumpus caves',
  ],

  DailyIntent: [
    "[play|start] (today's|the daily) (cave|hunt|challenge|game)",
    '(daily|daily cave|daily challenge|cave of the day|play the cave of the day)',
    "[do|try|give me|open|go to|take me to] (today's|the daily) (puzzle|one|wumpus|map)",
    "(do|try|give me|open|go to|take me to|switch to|back to) (today's|the daily) (cave|hunt|challenge|game)",
    "(the daily|play the daily|do the daily|start the daily|do my daily|daily puzzle|daily hunt|daily game|daily mode|puzzle of the day|challenge of the day|hunt of the day|the cave for today|play today's|do today's|what's today's challenge|keep my streak going|I haven't done today's cave yet)",
    "what's today's (puzzle|map)",
    '(do|try|start|give me|have a go at|have a crack at|take me to|switch to) the (cave|puzzle|challenge|hunt) of the day',
    "(have a go at|have a crack at|take on|load|time for|how about) (today's|the daily) (cave|puzzle|challenge)",
    "(play the one for today|the one for today|today's one please|do the one everyone's playing|play my daily cave|do my daily challenge|play the daily wumpus|is there a new cave today)",
  ],

  CaveSystemsIntent: [
    '(what|which) [other] (caves|cave systems|maps|layouts) are there',
    '(what|which) (caves|cave systems) can I play',
    '[list the|other|change the] cave systems',
    '(other caves|list the caves|are there other maps|what else can I play)',
    '(try a different map|a different map|another map|change the map|change the layout|other maps|list the maps|what maps do you have|what maps can I choose|are there any other caves|are there different layouts|what shapes are there|a different cave system|what other games are there|what games do you have|what games can I play|what modes are there|is there another game|play something else|something different)',
  ],

  ExpeditionIntent: [
    '[the|an|start the|start an|begin the|begin an|play the|go on an|go on the|go to the|try the|do the|enter the|switch to the|back to the|go back to the|return to the|resume the|resume my|continue the|continue my|carry on with the|take me to the|take me on an|join the|open the|new|a new|start a new|set out on the] expedition',
    '(start|play|begin|continue|resume) expedition',
    '(expedition mode|the expedition game|the descent|start the descent|begin the descent|descend|go deeper|go down deeper|next depth|next level|go to the next depth|go to the next level|on to the next level|down to the next depth|the campaign|play the campaign|story mode|play the story|the ten depths|play the ten depths|play the one with levels|play the one with the depths|play the one with torches|start from camp|start from the camp|start at the camp|from the camp|start from my last camp)',
    '(start|begin|set out|start the expedition|expedition|an expedition|new expedition|resume the expedition|continue) (from|at) (depth|level|camp|the camp at|the camp at depth) {depth}',
    '(depth|camp|from depth|from camp|the camp at depth|go to depth) {depth}',
    '(play|do|try|start|switch to) the expedition (one|game|mode)',
    '(have a go at the expedition|go exploring on the expedition|go down on the expedition|set off on an expedition|set off on the expedition|lead an expedition|another expedition|start another expedition|get back to my expedition|back to my expedition|carry on with my expedition|pick up my expedition|go down into the depths|back to the depths|enter the depths|take me down to the depths|go down a level|go down to the next level|descend further|continue the descent|play the long game|the one with the ten levels)',
    '(start|set out|go down|go down again|carry on|pick up|restart) from the (depth|level) {depth} camp',
    '(go down|go down again|carry on|pick up|restart|start again) from (depth|level|camp) {depth}',
    '(take me to|start me at|start on|jump to) (depth|camp) {depth}',
  ],

  EraseIntent: [
    '(delete|erase|clear|reset) my (data|record|progress|stats)',
    '(delete|erase) all my data',
    '(delete|erase) (everything|my saved game|my saved games|my history)',
    "(wipe|delete) everything (you've saved|you know) [about me]",
    'forget (me|everything about me)',
    '(delete|erase|wipe|remove|clear) (all my|my) (saves|scores|records|saved data|information|games|statistics|account)',
    '(delete|erase|wipe|clear|reset|remove) all (my progress|my stats|of my data|data|the data)',
    "(wipe my data|wipe my record|wipe my progress|wipe my stats|wipe everything|remove my data|delete my save|clear my history|reset my score|reset my scores|delete data|erase data|factory reset|forget all about me|forget my data|forget my scores|forget everything you know about me|get rid of my data|get rid of my record|I want my data deleted|delete what you know about me|delete everything about me|delete everything you have on me|delete everything you've stored)",
    "(forget|delete|erase|remove|get rid of) (all my games and scores|all my games|all my scores|my games and my record|everything I've done|everything I've played|all my saved stuff|my saved data|my personal data|my profile|my whole record|all of my progress|all my history|everything you've got on me|everything you remember about me|what you've saved)",
    "(forget I ever played|wipe me from your memory|wipe the slate clean|reset everything|start my record from zero|reset my record to zero|I want my record wiped|I want everything deleted|don't keep my data)",
    '(delete|get rid of) (all of my information|all my saved data|all of my saves|all of my records)',
  ],
};
