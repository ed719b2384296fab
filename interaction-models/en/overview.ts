/** What there is to play, how things stand, and how today's cave went. */

export const OVERVIEW = {
  MenuIntent: [
    '[the|main|the main|show me the|open the|go to the|back to the] menu',
    'what [else] (can I|can we|is there to) play',
    '(what|which) [other] games (are there|do you have|can I play)',
    '(games|other games|more games|list the games|another kind of game|what modes are there|is there another game|are there other games|what else is there|what else have you got)',
    '(play something else|something different|play a different game|switch games|change game|choose a game)',
  ],

  RecapIntent: [
    "[remind me] (what's going on|what's happening|what I'm doing|where we were)",
    "[what's] the story so far",
    "(recap|give me a recap|catch me up|fill me in|what's the situation|how do things stand|where did I leave off|what was I doing|what am I doing here|what's my mission|what's happened so far)",
  ],

  StreakIntent: [
    "[my|what's my|tell me my|how's my|how long is my] (streak|daily streak|winning streak)",
    "what's my (current|best|longest) streak",
    '(is my streak still going|am I on a streak|do I have a streak|did I lose my streak|how many days in a row|how many in a row have I won|how many games have I won in a row)',
  ],

  ResultIntent: [
    "[what's|what was|tell me|read me|share|send me|repeat] (my result|today's result|my daily result)",
    "(what was|what's) my (result|score) (today|in today's cave|for today)",
    "how did I do (today|in today's cave|on the daily)",
    "(did I beat par|have I played today|have I done today's cave|today's score|today's line)",
  ],

  StandingsIntent: [
    'how did (everyone|everyone else|everybody else|the others|other people|other players) do [today]',
    "[the|today's|what are the] (standings|leaderboard)",
    'how (do I|did I) (compare|rank) [today|with everyone else|to other players]',
    "how many (people|players|others) (have finished|won|played) [today|today's cave]",
    "(where do I stand|what's my ranking|did anyone else win|how's everyone else doing|was that better than average)",
  ],
};
