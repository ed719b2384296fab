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
    '(move|go|walk|move on|explore|move me|make a move|change caves|I want to move|keep moving)',
    '(go|move) (to|somewhere else|to another cave|to a different room)',
    '[on|over|off|back|onward|down] to {cave}',
    '(on|down) into {cave}',
    'to (cave|room) {cave}',
    '(go|move|walk|head) (to|into) [cave|room] {cave}',
    `go to ${PLACE} {cave}`,
    '(run|crawl|sneak|creep|step|travel|proceed|continue|advance|wander|venture|tiptoe) to {cave}',
    '(hop|jump|climb|slip|dash|hurry|stroll|march|return|retreat|switch|relocate|pop|nip) to {cave}',
    '(scoot|shuffle|sprint|squeeze|duck|flee|escape|hike|trek|mosey|navigate|backtrack) to {cave}',
    '(go|move|head) (back|over|on|down|up|forward|across|through|straight|along) to {cave}',
    '(take|move|bring|get|walk|send|lead) me to {cave}',
    'take me (back to|to cave|to room) {cave}',
    '(put me in|make my way to|carry on to|press on to|push on to|keep going to|make for|head for) {cave}',
    '(take|follow|use) the (tunnel|passage|path) to {cave}',
    '(go|walk|head|move|crawl) (through|down) tunnel {cave}',
    '(move|go|walk|enter|explore|visit|try|check out|investigate) [cave|room] {cave}',
    '(take|use) (tunnel|passage|exit|door) {cave}',
    "(I want to|I'd like to|let's|I'll|can I|please) (go|move) to [cave] {cave}",
    "let's try [cave|room] {cave}",
    "[I'm|we're] (going|moving|heading|walking) to {cave}",
    "(I'm off to|my move is|my next move is|next stop|next stop is|no go to|no move to) {cave}",
    "{cave} is where (I'm going|I want to go|I'm headed|I'll go)",
    "{cave} (let's go|go there|let's go there|here I come)",
    '{cave} (looks|is|seems|should be) safe [so] go there',
    'go to {cave} and (look around|see what happens)',
    `(go|move) to {discarded} ${CORRECTION} {cave}`,
    '(move|head to|walk to|take me to|try|enter) {discarded} no wait {cave}',
    '(go|move) to {discarded} no (go|move) to {cave}',
    '(go|move) to {cave} (not|instead of) {discarded}',
    'not {discarded} (go|move) to {cave}',
  ],

  ShootIntent: [
    '(shoot|fire) [an arrow|the bow|again|another arrow|at the wumpus|him|it at the wumpus]',
    '(shoot the wumpus|kill the wumpus|take a shot|take the shot|take aim|aim|let fly|open fire)',
    '(use|draw|raise|ready|get out) my bow',
    '(loose|launch|send|use|nock|throw|release) an arrow',
    "(I want to|I'd like to|let's|ready to) (shoot|fire)",
    'let an arrow fly',
    // A count is not a cave.
    '(shoot|fire) {discarded} (arrow|arrows|caves|rooms|caves away|rooms away)',
    '(shoot|fire) through {discarded} (caves|rooms)',
    '(shoot|fire) {discarded} arrow (at|into|through) {caveOne}',
    `shoot [through] {discarded} (caves|rooms) ${PLAIN_PATH}`,

    '(into|through) [cave|room] {caveOne}',
    '(shoot|fire) [at|into|in|to|through] [cave|room] {caveOne}',
    '(shoot|fire|send an arrow|fire an arrow) down tunnel {caveOne}',
    '(shoot|fire|send|loose|launch|put|throw|release|aim) an arrow (at|into|through) {caveOne}',
    '(aim|take aim|take a shot|shot|arrow|loose|launch|let fly|let an arrow fly|open fire) at {caveOne}',
    '(aim|arrow|target|aim for|arrow to|arrow into|arrow through|aim through|no shoot) {caveOne}',
    '(use my bow|use an arrow) on {caveOne}',
    '(shoot|kill) (the wumpus|him|it|the beast|the monster) in {caveOne}',
    "(I want to|I'd like to|let's|I'll|please) shoot [at|into] {caveOne}",
    "[I'm] (shooting|firing|aiming) (at|into) {caveOne}",
    "(he's|it's|the wumpus is|he must be) in {caveOne} (shoot|fire|so shoot there|shoot him|shoot it)",

    `(shoot|shoot through|fire through) ${PATH}`,
    `(through|into|fire|fire at|shoot at|shoot into|shoot through caves|aim through|aim at) ${PLAIN_PATH}`,
    `(arrow|arrow to|arrow through|send an arrow through|take a shot through|launch through|loose through) ${PLAIN_PATH}`,
    '(through|into) {caveOne} (and|then) {caveTwo}',
    'through {caveOne} {caveTwo} and {caveThree}',
    '(shoot|fire|aim) through {caveOne} (to|into|and on into|and then|to hit) {caveTwo}',
    '(shoot|fire) through {caveOne} and {caveTwo} (into|to hit) {caveThree}',
    '(shoot|fire) (at|into) {caveTwo} (by way of|via|through) {caveOne}',
    '(shoot|fire|hit|aim at|arrow to|send an arrow to) {caveTwo} (by way of|via) {caveOne}',
    '(shoot|shoot at|fire at) {caveThree} (by way of|via) {caveOne} and {caveTwo}',

    `(shoot|fire at) {discarded} ${CORRECTION} {caveOne}`,
    '(fire|shoot at|shoot into|shoot through|aim at) {discarded} no wait {caveOne}',
    'shoot {discarded} no shoot {caveOne}',
    '(shoot|shoot at|fire at) {caveOne} (not|instead of) {discarded}',
    'shoot [through] {caveOne} {discarded} (no wait|I mean) {caveTwo}',
    'shoot [through] {caveOne} {caveTwo} {discarded} (no wait|I mean) {caveThree}',
  ],

  NumberIntent: [
    `[${PLACE}] {caveOne}`,
    PATH,
    `(caves|rooms) ${PLAIN_PATH}`,
    'cave {caveOne} (and|then) cave {caveTwo}',
    '[just|only|through] {caveOne} (cave|caves|room|rooms)',
    '(just|only|just the|how about|maybe|then|and then|make it|make that|say) {caveOne}',
    "(I said|I meant|I mean|no I said|no I meant|I choose|I pick|I'll take|go with|go for|let's do) {caveOne}",
    '{caveOne} (please|it is|I think|I guess|sounds good|of them)',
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
  ],
};
