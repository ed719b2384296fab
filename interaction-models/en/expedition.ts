/** The expedition's gear and stolen things. Its moves and shots are the hunt's. */

const STONE = '(stone|rock|pebble)';
const THING =
  '(clock|piano|rooster|sheep|bicycle|bike|dog|drum|horse|turkey|cat|spoon|stolen thing)';
const NOISE =
  '(ticking|plinking|crowing|bleating|ringing|barking|drumming|neighing|gobbling|purring|clinking)';

export const EXPEDITION = {
  VillageIntent: [
    'what (have I|have we|did I) (rescued|rescue|brought home|bring home|got back) [so far]',
    "what's (still missing|come home|left to rescue) [from the village]",
    "(how is|how's|tell me about|what about) (the|my|our) village",
    '(which|what|how many) things (have I rescued|are home|are missing|are still missing)',
    'how many spoons (have I got|do I have|have I found)',
    "what's missing from the village",
    '(what did he steal|what does he still have|the village|my rescues)',
  ],

  ThingIntent: [
    `(where is|where's|where did I hear|have I got|do I have|did I get|what about) the ${THING}`,
    `(find|rescue|fetch|get|save|look for|go and get|follow) the ${THING}`,
    `(where is|where's|where did I hear|follow|what's) the ${NOISE}`,
    '(what am I looking for|what was stolen here|what am I listening for|what do I have to rescue)',
    `the ${THING} (is|must be|has to be|is probably) in {cave}`,
    `(I think the|rescue the|get the) ${THING} [is] in {cave}`,
    `the ${NOISE} (is|must be) (in|from|coming from) {cave}`,
    'rescue [it in] {cave}',
    'I want the (clock|piano|rooster|sheep|bicycle|dog|drum|horse|turkey|cat|spoon) first',
    'go get the (clock|piano|rooster|sheep|bicycle|bike|dog|drum|horse|turkey|cat|spoon)',
  ],

  GearIntent: [
    '[the|a|an] {gear}',
    "(I'll take|I'll go with|I'll go for|I choose|I pick|I'd like|choose|pick|go with|go for|give me|let's have|we'll take|I'll grab|I prefer|I'd rather have|can I have|I'm taking|how about|it has to be) (the|a|an) {gear}",
    "(take|I want|I'll have|I choose|choose|pick|give me) {gear}",
    '(the|a) {gear} (please|sounds good|sounds useful|would be good|would be handy|it is|for me|is better|might come in handy)',
    '(another|one more) {gear} (please|for me)',
    "(have|we'd better have|I'd better take|I need|we need|I'd go for|I'm going with|I'm picking|I'm choosing|I fancy|I'd prefer|make it|I'll pick|I'll choose|I'll carry|pack|bring|hand me|pass me|I select|my choice is|let's go with) the {gear}",
    '(rope|stone|torch|arrow|the rope|the stone|the torch|the arrow) no [wait] the {gear}',
    'the {gear} not the (rope|stone|torch|arrow)',
    'the {gear} (obviously|sounds best|seems useful|is the one|will do|is safer|could be useful)',
    "(I'll get|let's get|I'll grab) {gear}",
    "(swap for|swap it for|swap out for|I'll swap for) the {gear}",
    "[I'll take] the {gear} (I think|I guess|I suppose)",
    'definitely the {gear} this time',
  ],

  RideBatsIntent: [
    '(ride|take|use|catch|call|summon|hail) (the bats|a bat)',
    '(ride|fly|go|travel|hitch a ride|hitch a lift|get a lift|catch a ride) (with|on) the bats',
    '(let|have|make) the bats (carry|take|fly) me',
    '(ride them|ride bats|bat ride|take a bat ride|go by bat|hop on a bat|go to the bats|bats take me away|hitch a ride|hitch a lift)',
    '(cross the chasm|get over the chasm|ride the bats over the chasm)',
  ],

  StoneIntent: [
    `(throw|toss|chuck|use|drop|roll) (the|a|my) ${STONE}`,
    `(throw|toss|drop|roll) [the|a|my] ${STONE} (into|in|at|down|to) {cave}`,
    'throw the stone (into cave|down tunnel|through|down the tunnel to) {cave}',
    `(use|try) (the|my) ${STONE} (on|in|for) {cave}`,
    `(test|check|try|probe|sound out) {cave} with (the|a) ${STONE}`,
    '(use|throw) the stone to (check|test) {cave}',
    '(stone|stone into|stone in|stone at|rock into|throw it into|throw it at) {cave}',
    "throw the stone (into|at) {cave} and (listen|see what's there)",
    '(throw|lob) (the|a) stone (over to|toward|down into|down the tunnel into) {cave}',
    "throw the stone (into|in) {cave} (to see what's there|to check|to be sure|to be safe|and see)",
    "(use my stone to see what's in|use the stone to listen to|use the stone to find out about|send the stone into|skim a stone into|kick the stone into|stone to|pebble into) {cave}",
    "(I'm not sure about|I don't trust|check) {cave} so throw the (stone|rock) [in] there",
    "let's chuck the stone into cave {cave}",
    'lob a rock at {cave} then',
    'chuck it in {cave}',
  ],
};
