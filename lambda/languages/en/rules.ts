import type { Choice } from '../../dialog/intents';
import type { Wording } from '../speech';

type Topic = Choice<'TOPIC'>;

const SHARED = {
  notebook:
    'I keep notes on all that you sense. Say "what do I know" for the main points, or "hint" for a next step and the reason. In the hunt, try "is 12 safe", "go back", or "take me to cave 9". Asking never costs a turn.',
  record:
    '"What\'s my record" gives your wins, losses and streaks. Wins with hints are counted apart, and replays not at all. "Today\'s cave" is the same for everyone, and scored once a day. "Delete my data" erases it all. For a quieter game, say "sounds off".',
  wumpus:
    'The Wumpus sleeps until you miss a shot or walk in on him. Then he moves one cave, or, one time in four, stays put. If he ends up in your cave, he eats you. Pits and bats never trouble him.',
  bats: 'In the hunt, two caves hold super bats, and you hear them from next door. Walk in, and they drop you in any cave at all, which may hold a pit, the Wumpus, or more bats.',
  otyughs:
    "Otyughs live in the labyrinth's caves, and one guards the way out. A faint smell means one is two moves away. A strong smell means one is next door, or several are near. Two arrows kill one. Walk in on a healthy one and you're eaten. With a wounded one, it's even odds.",
  treasure:
    'In the labyrinth, rubies are worth 1, sapphires 5, and diamonds 10. You score what you carry out. Spare arrows lie about too. Say "pick up" to take everything where you stand.',
  thieves:
    "The labyrinth's thieves stay put, and give no warning. Each time you meet one, he takes your most valuable gem.",
  beholder:
    'The Beholder roams the labyrinth, and you hear it one move away. Arrows can\'t hurt it. If you meet, say "fight" or "flee". You start with 10 health, and it has 8. You deal 1 to 4 a blow, and it deals 1 to 3, even as you flee.',
};

const HUNT: Record<Topic, string> = {
  ...SHARED,
  moving:
    'There are 20 caves, joined by tunnels. To move, say the number of a cave that a tunnel leads to. "Go back" returns the way you came. If I mishear you, or no tunnel leads there, it costs nothing.',
  shooting:
    'You have 5 crooked arrows, and each can fly through up to 5 caves. Say "shoot 5", or give a path, like "shoot 2, 3, 4". Where no tunnel fits the path, the arrow strays, and may hit you. A miss wakes the Wumpus. Miss with your last arrow, and you lose.',
  pits: "Two caves hold bottomless pits, and you feel a draft next door to one. Walk in, and the hunt is over. Where there's no draft, no exit has a pit.",
  warnings:
    "Each warning means danger one cave away, without saying which. A smell is the Wumpus, a draft is a pit, and bats are bats. With no warning, every exit is safe. Compare the warnings in different caves to work out what's where.",
};

const LABYRINTH: Record<Topic, string> = {
  ...SHARED,
  moving:
    'Say "north", "east", "south" or "west". A place with two exits is a tunnel, and any other is a cave. "Follow the tunnel" takes you on to the next cave, stopping for anything of note. "Go back" retraces a step. Walking into a wall costs nothing.',
  shooting:
    'Say a direction and a distance, like "shoot east 2 caves". Only caves count, not tunnels. An arrow bends along tunnels, but crosses caves in a straight line. It hits only at exactly that distance, from 1 to 5. You start with 3 arrows, and can find more.',
  pits: "You feel a draft one move from a pit, and falling in ends the game. There's always a way to the end that avoids them all.",
  warnings:
    'A faint smell means an Otyugh two moves away. A strong smell means one next door, or several within two moves. A draft means a pit next door, and you hear the Beholder when it is one move away. Thieves give no warning.',
};

/** No topic runs past about 60 words. */
export const rules = {
  huntRules: (topic: Topic | null): Wording =>
    topic === null
      ? 'Find the Wumpus in 20 dark caves, and shoot him. One cave from him, you smell him. A draft means a deadly pit next door, and bats carry you off. Say a cave number to move, or "shoot" to fire. For more, ask about moving, shooting, warnings, the notebook or scoring, like this: "tell me about shooting".'
      : HUNT[topic],
  labyrinthRules: (topic: Topic | null): Wording =>
    topic === null
      ? 'Reach the end of the labyrinth alive, with all the treasure you can carry. An Otyugh guards the end, and others lurk elsewhere. Find them by smell, and shoot each twice. For more, ask about moving, shooting, Otyughs, treasure, pits, thieves or the Beholder, like this: "tell me about Otyughs".'
      : LABYRINTH[topic],
};
