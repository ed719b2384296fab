import type { TypingWords } from '../../typing';
import { phrases } from '../phrases';

export const TYPING: TypingWords = {
  answers: { y: 'yes', n: 'no' },
  directions: { n: 'north', e: 'east', s: 'south', w: 'west' },
  commands: {
    l: 'look',
    i: 'inventory',
    q: 'quit',
    '?': 'help',
    b: 'go back',
    u: 'undo',
    g: 'again',
    z: 'wait',
  },
  verbs: { m: 'move', s: 'shoot', f: 'shoot' },
  completions: {
    anywhere:
      phrases(`look, inventory, hint, help, rules, map, repeat, hold on, go back, undo, shoot,
      yes, no, cancel, quit, new game, try again, where was everything, what do I know,
      what's my record, today's cave, expedition, contest, switch player, who's winning, enter the labyrinth, back to the hunt,
      settings, sounds on, sounds off, be brief, tell me more, make it (harder|easier),
      read-backs (on|off), delete my data`),
    caves:
      phrases(`move to, explore, what have I rescued, aim at, that's it, arrows, what's next to, what did I hear in,
      what caves are there, classic rules, quiet starts`),
    compass: phrases(`north, east, south, west, shoot (north|east|south|west), explore, straight on,
      follow the tunnel, pick up, pick things up as I go, fight, flee, again, go back to the start,
      take me to the, new dungeon, (small|medium|large) dungeon, dungeon settings`),
  },
};
