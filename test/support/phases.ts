import { drawn } from '../games/labyrinth/fixtures';
import { inContest } from './contest';
import { atDepth } from './expedition';
import { inCave, inDungeon } from './player';

const MAZE = `
  o
  |
  @-B-o-o-o-E
  |
  P`;

const hunting =
  (position, ...utterances) =>
  async (options) => {
    const player = await inCave(1, position, options);
    await player.say(...utterances);
    return player;
  };

const delving =
  (maze, ...utterances) =>
  async (options) => {
    const player = await inDungeon(drawn(maze), options);
    await player.say(...utterances);
    return player;
  };

const descending =
  (changes, ...utterances) =>
  async (options) => {
    const player = await atDepth(changes.depth ?? 2, changes, options);
    await player.say(...utterances);
    return player;
  };

const contesting =
  (changes, ...utterances) =>
  async (options) => {
    const player = await inContest(changes, options);
    await player.say(...utterances);
    return player;
  };

export const CONTEST_PHASES = {
  'asked how many': [hunting({}, 'play together'), 'two, three, or four?'],
  'at a step': [contesting({ pits: [3], gems: [4, 4] }, 'two'), 'Owl, which cave?'],
  'at a shot': [contesting({ wumpuses: [3], round: 4 }, 'two'), 'Fox, shoot or pass?'],
  'asked for a target': [contesting({ wumpuses: [3] }, 'two', 'shoot'), 'into which cave?'],
  'offered a step': [contesting({}, 'maybe two'), 'go to cave 2?'],
  'between rounds': [contesting({ wumpuses: [2] }, 'shoot two'), 'Ready for round 2?'],
  'match finished': [contesting({ wumpuses: [2], round: 4 }, 'shoot two'), 'A rematch?'],
  'asked about a new match': [contesting({}, 'new game'), 'Start a new one, for 2?'],
};

/** Every phase and every standing offer: how to get there, and the question that it asks. */
export const PHASES = {
  exploring: [hunting({}), 'Where to?'],
  counting: [hunting({}, 'shoot'), 'Through how many caves, from 1 to 5?'],
  'aiming one cave': [hunting({}, 'shoot', 'one'), 'Into which cave?'],
  'aiming a path': [hunting({}, 'shoot', 'three', 'two'), "What's the second cave?"],
  confirming: [hunting({}, 'shoot two then three'), 'Shoot through 2, then 3?'],
  lost: [hunting({ pits: [2, 19] }, 'two'), 'Try the same caves again?'],
  finished: [hunting({ wumpus: 2 }, 'shoot two'), 'Another hunt?'],
  'asked about a new hunt': [hunting({}, 'new game'), 'Give it up?'],
  'asked about erasing': [hunting({}, 'delete my data'), 'for good?'],
  'offered a walk': [hunting({}, 'two', 'three', 'take me to cave one'), 'Walk to cave 1?'],
  'offered a shot': [hunting({ wumpus: 2 }, 'five', 'four', 'three', 'hint'), 'Shoot into cave 2?'],
  'told of a pit': [hunting({ pits: [2, 19] }, 'two', 'undo', 'two'), 'Walk in anyway?'],
  'asked about losing again': [hunting({ pits: [2, 19] }, 'two', 'undo', 'undo'), 'after all?'],
  'offered a death back': [hunting({ pits: [2, 19] }, 'two', 'no', 'undo'), 'fatal turn as well?'],
  'at the menu': [hunting({}, 'two', 'menu'), 'Which would you like?'],
  'offered another game': [hunting({}, 'what is the expedition'), 'the expedition now?'],
  'in the dungeon': [delving(MAZE), 'Which way?'],
  pointing: [delving(MAZE, 'shoot'), 'Shoot which way?'],
  ranging: [delving(MAZE, 'shoot north'), 'How many caves north, from 1 to 5?'],
  'in combat': [delving(MAZE, 'east'), 'Fight, or flee?'],
  dead: [delving(MAZE, 'south'), 'Try the same dungeon again?'],
  'told of a dungeon pit': [delving(MAZE, 'south', 'undo', 'south'), 'Walk in anyway?'],
  'dungeon finished': [delving(MAZE, 'south', 'no'), 'A new dungeon?'],
  'asked about a new dungeon': [delving(MAZE, 'new game'), 'start afresh?'],
  'offered a dungeon hint': [delving('@-o-o-o-E', 'hint'), 'Go east?'],
  'on the expedition': [descending({}, 'two'), 'Where to?'],
  'aiming round a corner': [descending({}, 'two', 'one', 'shoot three'), 'Shoot into cave 3?'],
  'beside the stolen thing': [descending({ thing: 2 }), 'Where to?'],
  'about to leave the thing': [
    descending({ thing: 12 }, 'two', 'one', 'shoot three'),
    'leave the piano behind?',
  ],
  'about to clear with a rescue': [
    descending({ thing: 2, wumpuses: [3] }, 'two', 'aim at three'),
    'Shoot into cave 3?',
  ],
  'holding a stone': [descending({ gear: ['stone'] }, 'throw the stone'), 'into which cave?'],
  'offered a new cave': [descending({ pits: [10] }, 'two', 'one', 'three'), 'Walk to cave 3?'],
  'offered a verdict': [descending({ pits: [2] }, 'is two safe'), "this depth's stars?"],
  'choosing gear': [
    descending({ wumpuses: [2], torches: 2, gear: ['arrow', 'stone'] }, 'shoot two'),
    'the torch or the rope?',
  ],
  'offered gear': [
    descending({ wumpuses: [2], torches: 2 }, 'shoot two', 'hint'),
    'Take the torch?',
  ],
  'a torch down': [descending({ pits: [2] }, 'two'), 'Try depth 2 again?'],
  'out of torches': [descending({ pits: [2], torches: 1 }, 'two'), 'from the top?'],
  'at the ending': [descending({ depth: 10, wumpuses: [2] }, 'shoot two'), 'what happened next?'],
  'past the ending': [
    descending({ depth: 10, wumpuses: [2] }, 'shoot two', 'yes'),
    'Go after the spoons?',
  ],
  'asked about a new expedition': [descending({}, 'new game'), 'Start again from the top?'],
  'asked who is playing': [hunting({}, 'switch player'), 'or Hare?'],
  'asked about starting afresh': [hunting({}, 'start me afresh'), "nobody else's?"],
  'playing as another hunter': [hunting({}, 'two', "I'm Owl"), 'Where to?'],
  ...CONTEST_PHASES,
};
