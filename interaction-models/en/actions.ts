/** Moving and shooting in the hunt. Cave slots hold the caves meant, in flight order. */

const PLACE = '(cave|room|number|tunnel|cavern|chamber|passage|door|exit)';
const CORRECTION = '(no|no wait|I mean|sorry|actually|make that)';
const CAVES = ['{caveOne}', '{caveTwo}', '{caveThree}', '{caveFour}', '{caveFive}'];

/** Paths of two to five caves, joined in each of the ways that people list things. */
const PATH = `(${[2, 3, 4, 5]
  .flatMap((length) => {
    const caves = CAVES.slice(0, length);
    const lastJoinedByAnd = `${caves.slice(0, -1).join(' ')} and ${caves.at(-1)}`;
    return [caves.join(' '), caves.join(' then '), caves.join(' and '), lastJoinedByAnd];
  })
  .join('|')})`;

/** Paths of two to five caves, said plainly. */
const PLAIN_PATH = `(${[2, 3, 4, 5].map((length) => CAVES.slice(0, length).join(' ')).join('|')})`;

export const ACTIONS = {
  MoveIntent: [
    // No cave yet.
    '(move|go|walk|move on|move me|make a move|change caves|I want to move|keep moving)',
    '(go|move) (to|somewhere else|to another cave|to a different room)',

    // One cave.
    '[on|over|off|back|onward|forward|down] to {cave}',
    '(on|down|back|straight) (into|through) {cave}',
    'to (cave|room) {cave}',
    // These may answer "Where to?", so they must not cost an arrow. A raised bow takes them as its target.
    '(into|through|in|down) [cave|room|tunnel] {cave}',
    '(go|move|walk|head) (to|into) [cave|room] {cave}',
    `go to ${PLACE} {cave}`,
    '(run|crawl|sneak|creep|step|travel|proceed|continue|advance|wander|venture|tiptoe) to {cave}',
    '(hop|jump|climb|slip|dash|hurry|stroll|march|return|retreat|switch|change|relocate|pop|nip) to {cave}',
    '(scoot|shuffle|sprint|squeeze|duck|flee|escape|hike|trek|mosey|navigate|backtrack|charge) to {cave}',
    '(go|move|head) (back|over|on|down|up|forward) to {cave}',
    '(take|move|bring|get|walk|send|lead) me to {cave}',
    'take me (back to|to cave|to room) {cave}',
    '(put me in|put me back in|make my way to|carry on to|press on to|push on to|keep going to|make for|head for) {cave}',
    '(take|follow) the (tunnel|passage|path) to {cave}',
    '(take the exit|take the door|use the tunnel) to {cave}',
    '(go|walk|head|move|crawl|proceed) (through|down) tunnel {cave}',
    '(move|go|walk|enter|explore|visit|try|check out|investigate) [cave|room] {cave}',
    '(take|use) (tunnel|passage|exit|door) {cave}',
    "(I want to|I'd like to|let's|I'll|can I|please) (go to|move to cave) {cave}",
    "let's try [cave|room] {cave}",
    "[I'm|we're] (going|moving|heading|walking) to {cave}",
    "(I'm off to|my move is|my next move is|next stop|next stop is|no go to|no move to) {cave}",
    "{cave} is where (I'm going|I want to go|I'm headed|I'll go)",
    '{cave} is my next move',
    "{cave} (let's go|go there|let's go there|here I come)",
    '{cave} (looks|is|seems|should be) safe go there',
    'go to {cave} and (look around|see what happens)',
    'give {cave} a (try|go)',
    "(try my luck in|take my chances in|take a chance on|risk going to|let's have a look in|let's take a look in|let's take a peek in) {cave}",
    '(take the tunnel that leads to|take the tunnel that goes to|through the tunnel to|move my hunter to|move myself to) {cave}',
    "(I want to be in|my destination is|we're headed to|I'm headed for|go for a walk to|set off for|get to|come to) {cave}",
    "(go explore|go visit|go see|go see what's in|go check out|go try|scout|risk|I'll chance) {cave}",
    "(make a run for|leave for|let's poke around in|I'd like to see|I want to see|I'd love to see|my move is to|off we go to) {cave}",
    "(lead the way to|take a step into|head in the direction of|go and have a look at|check out what's in|take a walk to) {cave}",
    "{cave} let's move",
    '(wander|sneak|creep|crawl|hop|travel|jump|make my way) back to {cave}',
    '(through|straight|across) to {cave}',
    '(go check|go and check|roll into|go investigate) {cave}',
    '(make a break for|make a beeline for|make tracks for|advance one room to|move one cave to|poke our heads into) {cave}',
    '(poke my head into|stick my head into) {cave}',
    'keep (going|moving) cave {cave}',
    'keep (moving|walking|heading) to {cave}',
    '(enter|try|pick|choose) the tunnel to {cave}',
    '(try out|test out|have a go in|go on a trip to|go exploring in) {cave}',
    '{cave} is where I want to be',
    '(go|move) to the next (cave|room) {cave}',
    '(try my luck with|take my chances with|gamble on|roll the dice on|have a nose around|get me into) {cave}',
    'take the (door|tunnel) number {cave}',
    '(take|go down|go into) the tunnel for {cave}',
    "(my next stop is|my next stop will be|I'm bound for|get moving to|make a move to|make a dash for|go in the direction of) {cave}",
    '(have a wander into|have a peek in|take a trip to|take the way to|take the route to|go look in|go and see) {cave}',
    '(pay a visit to|press ahead to|push into|dive into|drop into|swing by|stop by|chance it in|brave|go with moving to|onwards to|all the way to|next up is) {cave}',
    '(take|pick|choose) the (tunnel|one) (leading to|that leads to|going to|marked) {cave}',
    '(give {cave} a look|give {cave} a visit|pay {cave} a visit|check {cave} out|try {cave} out|make {cave} my next stop)',
    "{cave} is (my move|my next stop|my destination|where we're going|where we go)",
    "(don't shoot|instead of shooting|leave this cave and|leave here and) (go|move) to {cave}",
    '(go|move) into the {cave} (cave|room)',
    'take me through to {cave}',

    // Corrections.
    `(go|move) to {discarded} ${CORRECTION} {cave}`,
    '(move|head to|walk to|take me to|try|enter) {discarded} no wait {cave}',
    '(go to {discarded} no go|move to {discarded} no move|take me to {discarded} no take me) to {cave}',
    '(go|move) to {cave} (not|instead of) {discarded}',
    'not {discarded} (go|move) to {cave}',
  ],

  ShootIntent: [
    // No path yet.
    '(shoot|fire) [an arrow|the bow|again|another arrow|at the wumpus|him|it at the wumpus]',
    '(shoot the wumpus|kill the wumpus|take a shot|take the shot|take aim|aim|let fly|open fire)',
    '(use|draw|raise|ready|get out) my bow',
    '(loose|launch|send|use|nock|throw|release) an arrow',
    "(I want to|I'd like to|let's|ready to) (shoot|fire)",
    'let an arrow fly',
    '(shoot a crooked arrow|grab my bow|let loose|let one fly|shoot something|try a shot|have a shot|prepare to fire|bow)',
    '(shoot that wumpus|kill the beast|try shooting|shoot the monster|shoot from here)',
    "(shoot this thing|fire off a shot|shoot my last arrow|pull back my bow|fire at will|I'm taking the shot|use one of my arrows|attack with an arrow)",
    'get the wumpus',
    '(get shooting|start shooting|arrows away|take him out|get him|nail him)',
    '(shoot|use) my bow and arrow',
    "(shooting time|it's shooting time|arrow time|time for an arrow)",
    '(ready my arrow|ready aim fire|let it fly|aim and fire)',
    '(go for the kill|go in for the kill|get my bow ready|line up a shot|make a shot|take him down|take the wumpus down|have a crack at him|do some shooting|notch an arrow|get an arrow ready|attack the wumpus with an arrow|let him have it)',

    // A count is not a cave.
    '(shoot|fire) {discarded} (arrow|arrows|caves|rooms|caves away|rooms away)',
    '(shoot through|fire through|shoot an arrow) {discarded} (caves|rooms)',
    '(shoot|fire) {discarded} arrow (at|into|through) {caveOne}',
    `shoot [through] {discarded} caves ${PLAIN_PATH}`,
    'shoot {discarded} rooms {caveOne} and {caveTwo}',

    // One cave.
    '(shoot|fire) [at|into|in|to|through|on|down] {caveOne}',
    '(shoot|fire) [at|into|through] cave {caveOne}',
    '(shoot|fire) (at|into) room {caveOne}',
    '(shoot|fire|send an arrow|fire an arrow) down tunnel {caveOne}',
    '(shoot|fire|send|loose|launch|put|throw|release|aim) an arrow into {caveOne}',
    '(shoot|fire|send|put|loose|launch) an arrow through {caveOne}',
    '(take aim|take a shot|shot|arrow|loose|launch|let fly|let an arrow fly|open fire) at {caveOne}',
    '(aim|arrow|target|aim for|arrow to|arrow into|arrow through|aim through|loose through|launch through|no shoot) {caveOne}',
    '(use my bow|use an arrow) on {caveOne}',
    '(shoot|kill) (the wumpus|him|it|the beast|the monster) in {caveOne}',
    "(I want to|I'd like to|let's|I'll|please) shoot [at|into] {caveOne}",
    "[I'm] (shooting|firing|aiming) (at|into) {caveOne}",
    "(he's|it's|the wumpus is|he must be) in {caveOne} (shoot|fire|so shoot there|shoot him|shoot it)",
    '(fire|put|send|loose|launch) one (into|at) {caveOne}',
    '(let one fly|fire away|let loose|send it|shoot a crooked arrow|shoot my bow|try shooting|try a shot|blast) (at|into) {caveOne}',
    '(my target is|shoot for|arrow in|one arrow to|point my bow at|attack the wumpus in|shoot in the direction of) {caveOne}',
    "(shoot him|shoot it|shoot) (he's|it's) in {caveOne}",
    '(try to hit|aim to hit) {caveOne}',
    '(blast|zap|skewer|my arrow goes to) {caveOne}',
    '(put one|put an arrow|stick an arrow|sink an arrow) in {caveOne}',
    '(send|put) one through {caveOne}',
    '(send it|launch it|loose an arrow|put an arrow|let one fly|shoot it) down {caveOne}',
    '(fire one off|loose one off|shoot one) (into|at) {caveOne}',
    '(aim at|aim for) {caveOne} and (let it fly|let go|release)',
    '(let him have it|get him|take him out|nail him|finish him off|hunt him down|take down the wumpus|get the wumpus|hit the wumpus|hit him) in {caveOne}',
    '(take a crack at|have a shot at|take a pot shot at|draw my bow and fire at|nock an arrow and shoot|put a shot into|send a shot into|fire off an arrow at|one shot into|the target is|my shot is|line up a shot on|spend an arrow on|snipe|attack with an arrow into) {caveOne}',
    '(I want the arrow to go|the arrow should go|make the arrow go|let the arrow fly|the arrow goes) (to|into) {caveOne}',
    '(curve it|bend it|send it|curve an arrow|guide the arrow|let it fly|let one fly|take a shot|make the arrow go|have the arrow go|I want the arrow to go|the arrow should go|the arrow goes|shoot the wumpus) through {caveOne}',
    "({caveOne} is my target|{caveOne} is where I'm shooting|{caveOne} is where I'm aiming|hit {caveOne} with an arrow|shoot {caveOne} with an arrow|shoot at {caveOne} with my bow|give {caveOne} an arrow)",

    "(don't move shoot|instead of moving shoot|have a pop|fire one of my arrows|shoot one of my arrows) (at|into) {caveOne}",
    "(it's got to be|it must be|it has to be) {caveOne} (shoot|fire) there",

    // A path.
    "I'd like my arrow to go through {caveOne} {caveTwo} [{caveThree}]",
    `(shoot|shoot through) ${PATH}`,
    `(through|into|fire|fire at|fire through|shoot at|shoot into|shoot through caves|aim through|aim at) ${PLAIN_PATH}`,
    `(arrow to|arrow through|send it through|shot through|shoot down) ${PLAIN_PATH}`,
    '(through|into) {caveOne} (and|then) {caveTwo}',
    'through {caveOne} {caveTwo} and {caveThree}',
    '(shoot|fire|aim) through {caveOne} (to|into|and on into|and then|to hit) {caveTwo}',
    '(shoot|fire) through {caveOne} and {caveTwo} (into|to hit) {caveThree}',
    '(shoot from here to|shoot first|curve an arrow through|make the arrow go through|shoot a path through) {caveOne} then {caveTwo} [then {caveThree}]',
    'shoot {caveOne} first then {caveTwo}',
    '(the path is|the arrow goes through) {caveOne} {caveTwo} [{caveThree}]',
    'shoot via {caveOne} to {caveTwo}',
    'arrow path {caveOne} {caveTwo} [{caveThree}]',
    'my arrow goes {caveOne} {caveTwo} [{caveThree}]',
    '(shoot|fire) an arrow from {caveOne} to {caveTwo} to {caveThree}',
    "(shoot along the path|shoot the path|shoot with the path|the arrow's path is|my path is|the route is|path|shoot in this order) {caveOne} {caveTwo} [{caveThree}]",
    '(shoot|fire) (starting at|starting with|starting in) {caveOne} then {caveTwo} [then {caveThree}]',
    'shoot (through|into) {caveOne} first (then|and then into) {caveTwo} [then {caveThree}]',
    'shoot (at|into) {caveOne} {caveTwo} [{caveThree}] in that order',
    'shoot [through] {caveOne} {caveTwo} [{caveThree}] in that order',
    'shoot {caveOne} into {caveTwo} into {caveThree}',
    '(have the arrow go|send one through) {caveOne} then {caveTwo} [then {caveThree}]',

    // The target first, then the way there.
    '(shoot|fire) (at|into) {caveTwo} (by way of|via|through) {caveOne}',
    '(shoot|fire|hit|aim at|arrow to|send an arrow to) {caveTwo} (by way of|via) {caveOne}',
    '(shoot|shoot at|fire at) {caveThree} (by way of|via) {caveOne} and {caveTwo}',
    'aim for {caveTwo} via {caveOne}',
    'to (hit|reach) {caveTwo} shoot through {caveOne}',
    '(hit the wumpus in|shoot the wumpus in|get him in) {caveTwo} via {caveOne}',
    'shoot (at|into) {caveFour} via {caveOne} {caveTwo} and {caveThree}',

    // Corrections.
    `(shoot|fire at) {discarded} ${CORRECTION} {caveOne}`,
    '(fire|shoot at|shoot through) {discarded} no wait {caveOne}',
    'shoot {discarded} no shoot {caveOne}',
    '(shoot|shoot at|fire at) {caveOne} (not|instead of) {discarded}',
    'shoot [through] {caveOne} {discarded} (no wait|I mean) {caveTwo}',
    'shoot [through] {caveOne} {caveTwo} {discarded} (no wait|I mean) {caveThree}',
  ],

  NumberIntent: [
    // One cave, or a count.
    `[${PLACE}] {caveOne}`,
    '[just|only|through] {caveOne} (cave|caves|room|rooms)',
    '(just|only|just the|how about|maybe|then|and then|make it|make that|say) {caveOne}',
    "(I said|I meant|I mean|no I said|no I meant|choose|pick|I'll take|go with|go for|let's do) {caveOne}",
    '{caveOne} (please|it is|I think|I guess|sounds good|of them)',
    "(it's|that's|the next one is|the first cave is|the next cave is|the last one is|my choice is|it has to be) {caveOne}",
    'make it {caveOne} caves',
    '(that would be {caveOne}|{caveOne} is good|{caveOne} will do|{caveOne} looks good|all {caveOne})',
    "(it'll be|the number is|the answer is) {caveOne}",
    '{caveOne} sounds good to me',
    "(it would be|I'd go with|I'm choosing|I'm picking|I select) {caveOne}",
    '{caveOne} (caves|rooms) (long|deep|in all)',
    "({caveOne} sounds like a plan|the answer's {caveOne}|{caveOne} sounds best|{caveOne} for me)",
    "(my pick is|my answer is|my guess is|it's got to be|it must be|it should be|it'll have to be|let's make it|put me down for|I'm going for|that'll be|the second cave is|the third cave is) {caveOne}",
    '{caveOne} (is my choice|is my pick|is fine|seems good|sounds right|is the one|it is then|would be good|works|is next|feels right|seems best)',

    // A path.
    PATH,
    `(caves|rooms) ${PLAIN_PATH}`,
    'cave {caveOne} (and|then) cave {caveTwo}',

    // Corrections.
    `{discarded} ${CORRECTION} {caveOne}`,
    '{caveOne} not {discarded}',
    '{caveOne} {discarded} (no wait|I mean) {caveTwo}',
  ],

  BackIntent: [
    '(back|backtrack|retreat|turn around|turn round|retrace my steps|back up|back the way I came)',
    '(go|move|head|step|turn|walk|take me|run) back',
    'go back (one|a cave|a room|a step|one cave|one room|the way I came|where I was|to where I came from)',
    '[go to|go back to|back to|return to] the (last|previous) (cave|room)',
    'previous (cave|room)',
    '(back to where I was|double back|go backwards|go back to the cave I came from)',
    '(go back to|take me back to) the (cave before|room before|cave I was just in|room we were in)',
    '(back out|back out of here|return the way we came|go back the way we came|go back where we were|undo that move|reverse|go back out)',
    '(go|head) back (where we came from|where I came from)',
    'go back to the (previous|last) one',
    '(take me|move|step|head) back (one|a) (room|cave)',
    'go back to the (room|cave) I was in',
    'go back to the (cave|room) before this [one]',
    '(back one|back a room|undo that|undo)',
    'take me back to where I was',
  ],
};
