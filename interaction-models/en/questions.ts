/** What a player can ask without using a turn. */

export const QUESTIONS = {
  LookIntent: [
    '(look|look around|look again|have a look|take a look around|exits|tunnels|location|listen|sniff|warnings)',
    'where (am I|are we) [now|again]',
    '(where I am|tell me where I am|remind me where I am|I forgot where I am|where is this)',
    '(what|which) (cave|room|number) (am I in|is this|are we in)',
    '(describe|tell me about) (this cave|this room|my surroundings|this place)',
    'describe the (cave|room)',
    "what's (here|around me|nearby|my location|my position|my current cave|in this room|next door)",
    '(what are|where are|list|tell me|repeat) the (exits|tunnels)',
    '(what are my exits|what were the exits again|which ways can I go|what are the ways out)',
    'where (can I go|can I go from here|can I move|do the tunnels lead|do the tunnels go)',
    '(what|which) (caves|rooms) (are next to me|are adjacent|are nearby|are connected|can I go to|can I reach)',
    'what are the (neighbouring|neighboring|adjoining|connecting) (caves|rooms)',
    'what (do|can) I (smell|hear|feel|see|sense)',
    '(do|can) I (smell|hear|feel) anything',
    '(is there a draft|is there a breeze|is there a smell|do I smell the wumpus|do I hear bats)',
    '(are there any warnings|what were the warnings|any danger nearby|is anything close|are there bats nearby)',
  ],

  ArrowsIntent: [
    '(arrows|arrows left|arrows remaining|arrow count|quiver|ammo|ammunition|any arrows left)',
    'how many (arrows|shots) [left|do I have|do I have left|are left|have I got|remain]',
    'how many (more shots do I get|more times can I shoot|arrows have I used|arrows am I carrying)',
    '(check|count) my (arrows|quiver|ammo)',
    "(what's in my quiver|how much ammo do I have|am I out of arrows|is my quiver empty|number of arrows)",
    '(do I have|do I still have|have I got) any arrows',
    '(am I running low on arrows|is this my last arrow|what is my arrow count)',
  ],

  RulesIntent: [
    '[the|tell me the|what are the|explain the|read the|give me the|repeat the] (rules|instructions)',
    '(how to play|how do I play|how do you play|teach me to play|explain the game|tutorial|game rules)',
    'how does (this|the game|this game|it) work',
    "(how do I win|what's the goal|what's the point of the game|what's the objective|what's the aim of the game)",
    "(what is this game about|what am I supposed to do in this game|I've never played before|I'm new to this)",
    "I don't (know how to play|know the rules|understand the game|understand the rules)",
    '(tell me about|tell me more about|explain|what about|rules for|help with|what are) [the] {topic}',
    '(what is|what is a|what is an|what is the|who is the|what are the rules about) {topic}',
    'how (do|does) [the] {topic} work',
    'what (do|does) the {topic} (do|mean)',
    '(how do I|how to) {topic}',
    '(how do I|how can I) (kill|avoid|beat) the {topic}',
    'what happens (with|if I meet|if I fall in|if I walk into) the {topic}',
    '[the] {topic} rules',
  ],

  HintIntent: [
    '(hint|a hint|hint please|clue|advice|coach|coach me|advise me|suggest a move|help me decide)',
    '(give me|I need|can I have|can I get) a (hint|clue|tip|suggestion)',
    '(another hint|give me some advice|give me a nudge|point me in the right direction)',
    'any (hints|ideas|advice|tips|suggestions)',
    'what (should I do|do I do|should we do) [now|next]',
    'what (would you do|do you suggest|do you recommend|do you think|do you advise|now|next)',
    '(where|which way) should I (go|move|shoot)',
    'which (cave|room|tunnel|one) should I (take|pick|choose|try)',
    "what's (the best move|my best move|the safest move|my best bet|my best option|the smart play|your advice)",
    'which (way|cave) is (best|safest)',
    '(which way is safe|where do you think the wumpus is)',
    'should I (shoot|move|shoot or move|go back|fight|flee|risk it)',
    "(I'm stuck|I'm stumped|I don't know what to do|I don't know where to go|I can't decide|you choose)",
  ],

  NotesIntent: [
    '(map|notes|notebook|recap|summary|my notes|the map|sum up|summarize what I know)',
    '(show|show me|read|read me|check|open) (the map|my notes|the notebook)',
    'what do (I|we) know [so far]',
    'what have (I|we) (learned|learnt|found|found out|discovered|explored|worked out|figured out)',
    "(what's in my notebook|what do my notes say|what clues do I have|what's unexplored|what's left to explore)",
    'where (have I been|have we been|have I been so far|have I not been)',
    '(which|what) (caves|rooms) (have I visited|have I explored|have I been to|have I seen)',
    "(which|what) (caves|rooms) (haven't I tried|haven't I visited|are unexplored|are safe|are dangerous)",
    '(which exits are safe|list the safe caves|visited caves|have I been here before)',
    'where (is the wumpus|could the wumpus be|might the wumpus be|is he|are the pits|are the bats)',
    'where did I (smell the wumpus|feel a draft|hear bats)',
  ],

  CaveIntent: [
    'is [cave|room] {cave} (safe|dangerous|risky|clear|okay)',
    '(tell me about|what about|what do I know about|what is in|describe|how safe is|how risky is) [cave] {cave}',
    'is there (a pit|a wumpus|a bat|anything|any danger) in {cave}',
    '(are there bats|is the wumpus|could the wumpus be|is he|could there be a pit) in {cave}',
    '(is it safe to go to|should I go to|should I move to|should I try|should I shoot|have I been to|have I visited) {cave}',
    '(what are the odds for|what are my chances in|notes on|what happens if I go to) {cave}',
    '(where does {cave} lead|what does {cave} connect to|would {cave} be safe|do you think {cave} is safe)',
  ],

  StatsIntent: [
    '[my|what are my|tell me my|show my] (stats|statistics|wins and losses|results)',
    "[my|what's my|tell me my] (record|score|streak|best streak|high score)",
    "what's my (win rate|winning streak|longest streak|quickest win|fastest win|best haul|best game)",
    'how many (games|times|hunts) have I (won|lost|played)',
    'how many (wins do I have|losses do I have|times have I died|wumpuses have I killed)',
    "(how am I doing|how have I done overall|what's the score|have I ever won|scoreboard)",
  ],

  RevealIntent: [
    'where (was everything|was the wumpus|was he|was it|was he hiding|were the pits|were the bats|were the hazards)',
    '(reveal|show me) (everything|the answer|the solution|where everything was)',
    '(reveal|reveal the map|reveal the caves|tell me where the wumpus was|what did I miss)',
  ],

  CaveSystemsIntent: [
    '(what|which) [other] (caves|cave systems|maps|layouts) are there',
    '(what|which) (caves|cave systems) can I play',
    '[list the|other|change the] cave systems',
    '(other caves|list the caves|are there other maps|what else can I play)',
  ],

  SettingsIntent: [
    '[dungeon|labyrinth|the dungeon|change the|show the|what are the|what are the dungeon] settings',
    '(how big is the dungeon|what size is the dungeon|what can I change|describe the dungeon)',
  ],

  PlayerIntent: [
    '(describe me|describe myself|describe the player|inventory|status|who am I|hit points)',
    "[my|what's my|check my] (health|inventory|status)",
    '(what am I carrying|what do I have|what have I got|what have I collected|am I hurt|how is my health)',
    "(what's in my bag|my treasure|how healthy am I)",
    'how much (treasure|health) do I have',
    'how many (gems|diamonds|rubies|sapphires) do I have',
  ],
};
