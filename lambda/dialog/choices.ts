import { LANDMARKS } from '../games/landmarks';
import { CAVE_SYSTEMS } from '../games/wumpus/systems';
import { HUNTERS } from './state';

/** The ids of each custom slot type's values. A language's model supplies the words for them. */
export const CHOICES = {
  // prettier-ignore
  TOPIC: [
    'moving', 'shooting', 'missing', 'wumpus', 'pits', 'bats', 'warnings', 'smell', 'draft',
    'notebook', 'record', 'daily', 'credits', 'otyughs', 'treasure', 'thieves', 'beholder',
    'expedition', 'torches', 'gear', 'stars', 'waterfalls', 'hunt', 'labyrinth', 'borders',
    'ahead', 'quiet', 'sounds', 'take-back', 'read-backs', 'par', 'village', 'contest', 'hunters', 'hard',
  ],
  CAVE_SYSTEM: CAVE_SYSTEMS,
  HUNTER: HUNTERS,
  DIRECTION: ['north', 'east', 'south', 'west'],
  ITEM: ['treasure', 'arrows', 'everything'],
  SIZE: ['small', 'medium', 'large'],
  SWITCH: ['on', 'off'],
  /** One of the things just listed: an exit, or a piece of gear on offer. */
  POSITION: ['first', 'second', 'middle', 'third', 'last', 'untried'],
  SOUGHT: ['wumpus', 'pits', 'bats', 'otyughs', 'treasure', 'way-out', 'unexplored'],
  BANTER: ['greeting', 'magic-word', 'mercy', 'song', 'fear', 'looks'],
  GEAR: ['arrow', 'stone', 'rope', 'torch'],
  PLACE: ['start', 'smell', 'draft', 'way-out', ...LANDMARKS],
  DUNGEON_CHANGE: [
    'bigger',
    'smaller',
    'more-monsters',
    'fewer-monsters',
    'more-pits',
    'fewer-pits',
    'more-treasure',
  ],
} as const;

export type ChoiceType = keyof typeof CHOICES;
export type Choice<Type extends ChoiceType> = (typeof CHOICES)[Type][number];
