import type { WumpusTopic } from '../../../dialog/wumpus/messages';
import { LONGEST_PATH } from '../../../games/caves';
import { ARROWS } from '../../../games/wumpus/state';
import { CAVE_COUNT } from '../../../games/wumpus/systems';

/** No topic runs past about 60 words. */
export const TOPICS: Readonly<Record<WumpusTopic, string>> = {
  overview: `Find the Wumpus in ${CAVE_COUNT} dark caves, and shoot him. One cave from him, you smell him. A draft means a deadly pit next door, and bats carry you off. Say a cave number to move, or "shoot" to fire. For more, ask about moving, shooting, warnings, the notebook or scoring, like this: "tell me about shooting".`,
  moving: `There are ${CAVE_COUNT} caves, joined by tunnels. To move, say the number of a cave that a tunnel leads to. "Go back" returns the way you came. If I mishear you, or no tunnel leads there, it costs nothing.`,
  shooting: `You have ${ARROWS} crooked arrows, and each can fly through up to ${LONGEST_PATH} caves. Say "shoot 5", or give a path, like "shoot 2, 3, 4". Where no tunnel fits the path, the arrow strays, and may hit you. A miss wakes the Wumpus. Miss with your last arrow, and you lose.`,
  pits: "Two caves hold bottomless pits, and you feel a draft next door to one. Walk in, and the hunt is over. Where there's no draft, no exit has a pit.",
  warnings:
    "Each warning means danger one cave away, without saying which. A smell is the Wumpus, a draft is a pit, and squeaking is bats, who carry you off. With no warning, every exit is safe. Compare the warnings in different caves to work out what's where.",
  smell:
    "A smell means that the Wumpus is through one of this cave's tunnels. To find out which, back away and come at him from another side.",
  draft:
    "A draft is moving air. It means that one of this cave's tunnels leads to a pit. Where there's no draft, none does.",
  missing:
    'A miss costs the arrow and wakes the Wumpus, who moves one cave or stays put. If he comes your way, he eats you. Miss with your last arrow, and you lose.',
  daily:
    'Everyone gets the same cave each day, and it never needs a guess. It grows harder from Monday to Sunday. Your first try is scored against par, and finishing it, won or lost, keeps your streak going. Say "today\'s cave".',
  notebook:
    'I keep notes on all that you sense. Say "what do I know" for the main points, or "hint" for a next step and the reason. In the hunt, try "is 12 safe", "go back", or "take me to cave 9". Asking never costs a turn.',
  record:
    '"What\'s my record" gives your wins, losses and streaks. A clean kill is a shot that couldn\'t miss. Wins with hints are counted apart, and replays not at all. "Today\'s cave" is the same for everyone, and scored once a day. "Delete my data" erases it all. For a quieter game, say "sounds off".',
  wumpus:
    'The Wumpus sleeps until you miss a shot or walk in on him. Then he moves one cave, or, one time in four, stays put. If he ends up in your cave, he eats you. Pits and bats never trouble him.',
  bats: 'In the hunt, two caves hold super bats, and you hear them from next door. Walk in, and they drop you in any cave at all, which may hold a pit, the Wumpus, or more bats.',
};
