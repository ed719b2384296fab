import type { ExpeditionTopic } from '../../../dialog/expedition/messages';
import { CAMPS } from '../../../games/expedition/depths';
import { PACK_SIZE, TORCHES } from '../../../games/expedition/state';
import { and } from '../words';
import { GEAR_USES } from './words';

const STARS =
  'Each depth of the expedition has three stars: one for clearing it, one for the rescue, and one for no help and no guess. A guess is a step or a shot that the clues left in doubt. Exploring and asking what you heard are free. Your best at each depth counts towards your rank.';

/** No topic runs past about 60 words. */
export const TOPICS: Readonly<Record<ExpeditionTopic, string>> = {
  overview:
    'Rescue the stolen thing, then find each Wumpus and shoot him. You never need to guess. A quiet cave has safe tunnels. A warning with one suspect left gives it away. And once every hazard is counted, the rest is safe.',
  expedition:
    'The expedition goes down ten depths of unmapped caves, after the Old Wumpus who stole your village. Each depth adds one idea, and can be won without a single guess. To set out, or go back to it, say "expedition".',
  torches: `An expedition has ${TORCHES} torches. A death costs one, and you try that depth again in new caves. With none left, it's over, but the next can start from a camp that you've reached, at depths ${and(CAMPS)}.`,
  gear: `After each depth of the expedition you pick one of two things, and can carry ${PACK_SIZE}. ${Object.values(GEAR_USES).join(' ')} No depth needs any.`,
  stars: STARS,
  waterfalls:
    'From depth 5 of the expedition, some caves have a waterfall. They do no harm, but you can sense nothing there, so they clear no tunnel. Find another cave that borders the one you want.',
  moving:
    'Say a cave number to go there, however far, and I\'ll find the way. "Explore" takes quiet tunnels, which are those from a cave with no warning, and stops at each new clue. When none is left, it lays out the clues. It never takes a risk, or costs a star.',
  shooting:
    'You get one arrow for each hit you need, so be sure. Say "shoot 5", and I\'ll find a path through up to 5 caves, or give your own, like "shoot 2, 3, 4". Arrows follow only tunnels that you know.',
  missing:
    "A miss doesn't move him. But if it leaves you too few arrows to finish, he comes for you, and that costs a torch. A spare arrow forgives one miss.",
  wumpus:
    'A Wumpus stays in his cave, and eats whoever walks in. You smell him from next door. Only a wounded one moves, and never into a cave that you have stood in.',
  pits: "You feel a draft next door to a pit. Walk in, and you lose a torch, unless you have a rope. Where there's no draft, no exit has a pit.",
  bats: "You hear bats from next door. Walk in, and they drop you in a cave you've explored, and keep a piece of your gear. At a chasm, they carry you across for nothing.",
  notebook:
    'Memory is free. Say "what do I know" for the unexplored tunnels, "where is the Wumpus" for the smells, or "what did I hear in 5". Thinking is your job: "hint" and "is 12 safe" cost one star a depth.',
  village:
    'Each depth of the expedition hides one thing from your village. You hear it from next door, and it never shares a cave with danger. Walk in before your last hit, and it goes home for good. Bring all ten home for the best ending. Below depth 10 are the spoons.',
  hard: 'On the expedition, say "make it harder" for the hard descent. Quiet tunnels never give him away, so you must work out a safe cave first. Where he watches his doorway, you find the arrow\'s path yourself. You still never need to guess.',
  record: STARS,
};
