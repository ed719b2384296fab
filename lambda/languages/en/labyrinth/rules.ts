import type { LabyrinthTopic } from '../../../dialog/labyrinth/messages';

/** No topic runs past about 60 words. */
export const TOPICS: Readonly<Record<LabyrinthTopic, string>> = {
  overview:
    'Reach the end of the labyrinth alive, with all the treasure you can carry. An Otyugh guards the end, and others lurk elsewhere. Find them by smell, and shoot each twice. For more, ask about moving, shooting, Otyughs, treasure, pits, thieves or the Beholder, like this: "tell me about Otyughs".',
  moving:
    'Say "north", "east", "south" or "west". A place with two exits is a tunnel, and any other is a cave. "Explore" walks on safely until there is something to decide. You can also say "follow the tunnel", "go back", or "go back to the start". Walking into a wall costs nothing.',
  shooting:
    'Say a direction and a distance, like "shoot east 2 caves". Only caves count, not tunnels. An arrow bends along tunnels, but crosses caves in a straight line. It hits only at exactly that distance, from 1 to 5. You start with 3 arrows, and can find more.',
  missing:
    "A miss costs an arrow and nothing more. Otyughs never move, so the same shot will miss again. Running out of arrows doesn't end the game, and you may find more.",
  smell:
    'A smell is an Otyugh. A faint one means it is two moves away, so every exit is safe from it. A strong one means it is next door, or that several are near.',
  draft:
    "A draft means that one of the exits leads to a pit. Where there's no draft, none of them does.",
  notebook:
    'I keep a map as you go. Say "what do I know" for the main points, or "hint" for a next step. Some caves have names, and I can walk you back to any that you have found, or to the start or the smell.',
  pits: "You feel a draft one move from a pit, and falling in ends the game. There's always a way to the end that avoids them all.",
  warnings:
    'A faint smell means an Otyugh two moves away. A strong smell means one next door, or several within two moves. A draft means a pit next door, and you hear the Beholder when it is one move away. Thieves give no warning.',
  otyughs:
    "Otyughs live in the labyrinth's caves, and one guards the way out. A faint smell means one is two moves away. A strong smell means one is next door, or several are near. Two arrows kill one. Walk in on a healthy one and you're eaten. With a wounded one, it's even odds.",
  treasure:
    'In the labyrinth, rubies are worth 1, sapphires 5, and diamonds 10. You score what you carry out. Spare arrows lie about too. Say "pick up" to take what is here, or "pick things up as I go".',
  thieves:
    "The labyrinth's thieves stay put, and give no warning. Each time you meet one, he takes your most valuable gem.",
  beholder:
    'The Beholder roams the labyrinth, and you hear it one move away. Arrows can\'t hurt it. If you meet, say "fight" or "flee". You start with 10 health, and it has 8. You deal 1 to 4 a blow, and it deals 1 to 3, even as you flee.',
};
