/** Taking a turn back, and choosing whether to have it read back first. */

export const TAKE_BACK = {
  UndoIntent: [
    '(undo|undo that|undo it|undo undo|no undo|no undo that|can you undo that|rewind|rewind that|revert that|roll that back|turn back time)',
    '(undo|take back|reverse) (that move|my move|the last move|my last move|that shot|my last shot|the last turn|my last turn|the last thing|what I just did)',
    '(take that back|take it back|take back|I take that back|I take it back|can I take that back|no take that back|put it back how it was|put things back as they were)',
    "[no] that's not what I (said|meant|asked for|wanted)",
    "(that isn't what I meant|that wasn't what I said|not what I said|not what I meant|I said something else|I meant something else)",
    '[no] you (misheard|misheard me|heard wrong|heard me wrong|misunderstood|misunderstood me|got it wrong|got me wrong)',
    "(you've got it wrong|you didn't hear me right|you got the wrong cave|you got the wrong number|you took me to the wrong cave|you shot the wrong cave)",
    "[no] I didn't (say that|mean that|mean it|mean to|ask for that)",
    "I (didn't say|never said) (yes|no|shoot|move|that one|anything)",
    "(I didn't mean to|I didn't want to) (do that|go there|say that)",
    "I didn't mean to (shoot|fire|move|go back|give up|start over)",
    "(I never said that|I didn't mean shoot|I told you not to shoot|I didn't ask for a hint|I didn't ask for a new game)",
    '(that was an accident|I said that by mistake|I did that by accident|I misspoke|I said the wrong thing|I said the wrong number)',
    // At a question these withdraw it, as "no" would. After a death, "no" would reveal the deal.
    "(wrong|wrong one|that's the wrong one|no that's wrong|no that's all wrong|no not that|no not that one)",
    "that's (wrong|incorrect|not right|not it|not correct|not the one|not what I want)",
    "[that's the|no that's the|no] wrong (cave|number)",
    '(I said|I meant|no I said|no I meant|what I said was|I asked for) [cave] {cave}',
    '[no] (I said|I meant) ((go|move) to {cave}|shoot [into] {target}|[go] {direction}|[the] {gear})',
    '(I wanted {cave}|who said {discarded})',
    '({cave} I said|(I said|I meant) {cave} not {discarded}|[no] not {discarded} (I said|I meant) {cave})',
    "(I didn't say|I never said|I didn't mean|I didn't mean to|I didn't want to|why did you) (go to|shoot) {discarded}",
    "(I didn't say|I never said|I didn't mean) {discarded}",
  ],
  ReadBacksOnIntent: [
    '[turn|turn the|switch the] (read-backs|confirmations) [back] on',
    '(turn on|switch on|enable|bring back|I want) [the] (read-backs|confirmations)',
    '(ask me|check with me|confirm) (first from now on|before you shoot|before every shot|before long walks)',
    '(start confirming again|confirm my shots|read my shots back|read things back to me|always double check|always ask me first)',
    'ask before (shooting|you shoot)',
  ],
  ReadBacksOffIntent: [
    '[turn|turn the|switch the] (read-backs|confirmations) off',
    "(turn off|switch off|disable|stop|skip|no more|I don't need|I don't want) [the] (read-backs|confirmations)",
    '(no read-backs|no confirmations|shoot without asking|stop double checking|stop confirming|stop confirming everything)',
    "(stop asking|don't ask) (me to confirm|are you sure|if I'm sure|me if I'm sure|for confirmation|before every shot)",
    "(stop reading|don't read) (it|things|my shots|everything) back [to me]",
    "(you don't need to confirm|stop asking me to confirm everything)",
  ],
};
