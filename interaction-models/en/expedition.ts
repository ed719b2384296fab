/** The expedition's gear. Its moves and shots are the hunt's. */

const STONE = '(stone|rock|pebble)';

export const EXPEDITION = {
  GearIntent: [
    '[the|a|an] {gear}',
    "(I'll take|I'll go with|I'll go for|I choose|I pick|I'd like|choose|pick|go with|go for|give me|let's have|we'll take|I'll grab|I prefer|I'd rather have|can I have|I'm taking|how about|it has to be) (the|a|an) {gear}",
    "(take|I want|I'll have|I choose|choose|pick|give me) {gear}",
    '(the|a) {gear} (please|sounds good|sounds useful|would be good|would be handy|it is|for me|is better|might come in handy)',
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
  ],
};
