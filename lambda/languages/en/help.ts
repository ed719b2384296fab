import type { HelpMessages, OtherTopic } from '../../dialog/help-messages';
import type { Playable } from '../../dialog/state';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { and, count } from './words';

const TOPICS: Record<OtherTopic, string> = {
  credits: 'Gregory Yob wrote Hunt the Wumpus in 1973. This version, for voice, is open source.',
  hunt: 'The hunt is the 1973 classic: twenty dark caves, two pits, some bats, five crooked arrows, and one Wumpus to find by smell.',
  labyrinth:
    'The labyrinth is a maze that you walk by compass. Gather treasure, shoot the Otyughs that you smell, and find the way out.',
  hunters:
    'Four hunters can share these caves: Fox, Owl, Badger and Hare. Each has their own games, record and settings. Say "I\'m Owl" to switch, or "who\'s winning" to compare.',
  borders:
    "One cave borders another when a tunnel joins them. A cave that borders a smell or a draft may be what's causing it. One that borders a quiet cave is safe.",
  ahead:
    "The caves ahead are those you haven't stood in yet. The ones behind, you have, so they are safe to go back to.",
  quiet:
    'A quiet cave has no smell, no draft and no sound of bats, so every tunnel from it is safe.',
  sounds:
    'The sounds go with the words, and hide no clue: I always say what you smell, feel and hear. For words alone, say "sounds off".',
  'take-back':
    'Say "undo", and I take back the last thing that changed, even a death. I can go back one step, until you leave. If that saves a life, an arrow, gear or health, the game counts as one with help.',
  'read-backs':
    'I read a long walk or shot back to you before it happens. To skip that, say "read-backs off". I always ask before you give up a game, or walk into a danger that I have told you of.',
  par: "Par is what a careful player needs in today's cave: so many moves.",
};

const GAMES: Record<Playable, string> = {
  hunt: 'the hunt',
  daily: "today's cave",
  expedition: 'the expedition',
  labyrinth: 'the labyrinth',
  contest: 'the contest',
};

const INVITATIONS: Record<Playable, string> = {
  hunt: 'Go on a hunt now?',
  daily: "Play today's cave now?",
  expedition: 'Go on the expedition now?',
  labyrinth: 'Enter the labyrinth now?',
  contest: 'Play a contest now?',
};

export const help: Catalogue<HelpMessages> = {
  takenBack: (): Wording => 'Taken back.',
  putBack: (): Wording => "I can go back only one step, so I've undone the take-back.",
  nothingToTakeBack: (): Wording => "There's nothing to take back.",
  askLoseAgain: (): Wording =>
    'I can go back only one step. Undo the take-back, and lose after all?',
  askTakeBackDeath: (): Wording => 'Shall I take back the fatal turn as well?',
  howToTakeBack: (): Wording => 'If I ever mishear you, say "undo".',
  readBacksChosen: (on): Wording =>
    on
      ? "I'll read long walks and shots back to you first."
      : 'No more read-backs. If I mishear you, say "undo". "Read-backs on" brings them back.',

  adviceWas: (): Wording => "Here's the hint I'd have given, just before.",
  cannotTell: (isPlaying): Wording =>
    isPlaying
      ? 'I can\'t tell you that. You can ask "where am I", "what do I know", or for "the rules".'
      : 'I can\'t tell you that. You can ask "where was everything", "what\'s my record", or for "the rules".',
  rules: (topic): Wording => TOPICS[topic],
  askPlay: (topic): Wording => INVITATIONS[topic],
  menu: (underWay): Wording => [
    "There's the classic hunt, today's cave, a ten-depth expedition, a labyrinth with treasure, and a contest for two to four.",
    ...(underWay.length > 0
      ? [`You're partway through ${and(underWay.map((game) => GAMES[game]))}.`]
      : []),
  ],
  askWhichGame: (): Wording => 'Which would you like?',
  exampleGame: (): Wording =>
    'Say, for example, "expedition", or "tell me about the labyrinth". To stay here, say "cancel".',

  huntSoFar: (explored, arrows): Wording =>
    `The goal is to find the Wumpus by his smell, and shoot him. You've been in ${count(explored, 'cave')}, and have ${count(arrows, 'arrow')}.`,
  dailySoFar: (turns, par): Wording =>
    `It's your scored try at the daily cave: ${count(turns, 'move')} so far, and par is ${par}.`,
  descentSoFar: (depth, torches): Wording =>
    `You're at depth ${depth}, with ${count(torches, 'torch', 'torches')}.`,
  dungeonGoal: (): Wording =>
    'The goal is to gather treasure, and find the way out, where an Otyugh stands guard.',
  contestGoal: (round, rounds): Wording =>
    `The goal is the most gems, won by finding safe caves and shooting the Wumpus. This is round ${round} of ${rounds}.`,
};
