/** The hunters, and the contest. */

const PLAYERS = '{players} (of us|players|people|hunters)';

export const HOUSEHOLD = {
  HunterIntent: [
    '{hunter}',
    "(I'm|I am|this is|it's|I'll be|I want to be|make me|play as|switch to|change to|back to) [the] {hunter}",
    "(it's|now it's) {hunter} (now|playing|here)",
    '{hunter} (here|speaking|wants to play|wants a go|is playing now)',
    "[it's] {hunter} (turn|go)",
    '(switch|change|swap) (player|players|hunter|hunters|profile|user)',
    '(someone else|somebody else|another person) (wants to play|wants a go|is playing)',
    '(can I have|I want) my own (game|games|save)',
    '(new|different|another|add a) (player|hunter)',
    "[I want to|I'd like to|can I] play [a game] (on my own|by myself|alone)",
    '(solo game|single player)',
  ],

  NameIntent: [
    "(my name is|my name's|I'm called|call me|you can call me) [Sam|Alex|Emma|John|Maria|Tom]",
    '(remember|do you know|can I change) my name',
    'which hunter am I',
  ],

  HouseholdIntent: [
    "who's (winning|ahead|in the lead|leading|losing|the best)",
    "(what's the score|what are the scores|the scores|scoreboard|compare us|compare the hunters)",
    'how many gems (does everyone have|have we got)',
    "(whose turn is it|whose go is it|is it my turn|who's next|who won)",
  ],

  AfreshIntent: [
    'start (me|{hunter}) (afresh|from scratch)',
    '(reset|clear|erase|delete) [just|only] {hunter}',
    '(reset|clear|erase|delete) (just|only) (me|my hunter|my games|my own games)',
    'reset my hunter',
  ],

  ContestIntent: [
    "[play|start|open|let's play|let's have|back to|go back to|continue] (a|the) (contest|match)",
    'contest',
    "(play|let's play|can we play|we want to play|can we all play) (together|against each other|as a family)",
    '(can we take turns|can I play with a friend|multiplayer|party mode|play a party game)',
    `${PLAYERS} [want to play|would like to play|are playing]`,
    `(there are|there's|we are|we're|we have) ${PLAYERS}`,
    '[start|play] (a contest|a match|a game) (for|with) {players} [players|people]',
    '[a] {players} player (game|contest|match)',
    '(a|the) contest for two to four',
  ],

  HelpOnIntent: [
    '(give|can you give) {hunter} [some] (help|hints)',
    '(help|coach|go easy on) {hunter}',
    '{hunter} (needs help|wants help|is a beginner|has never played)',
    '[can you] help (her|him)',
  ],

  HelpOffIntent: [
    '(no more help|no more hints|no help) for (me|{hunter})',
    'stop helping [me|{hunter}]',
    "{hunter} doesn't need help",
  ],
};
