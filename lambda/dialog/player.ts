import { WARNINGS } from '../games/caves';
import type { Settings } from '../games/labyrinth/state';
import type { CaveSystem } from '../games/wumpus/systems';
import { EXPEDITION_LESSONS } from './expedition/state';
import { LABYRINTH_LESSONS } from './labyrinth/state';
import { WUMPUS_LESSONS } from './wumpus/state';

/** In the order in which they are offered. */
export const TIPS = [
  'expedition',
  'hint',
  'notes',
  'daily',
  'labyrinth',
  'record',
  'systems',
] as const;
export type Tip = (typeof TIPS)[number];

/** Things that are explained the first time, and never again. */
export const LESSONS = [
  ...WARNINGS,
  ...WUMPUS_LESSONS,
  ...LABYRINTH_LESSONS,
  ...EXPEDITION_LESSONS,
] as const;
export type Lesson = (typeof LESSONS)[number];

export const NORMAL_RATE = 100;

export interface TimeZone {
  /** Such as "Asia/Tokyo". The computer's own zone goes by no name. */
  readonly name: string | null;
  /** Minutes ahead of UTC, when it was last looked up. */
  readonly offset: number;
}

export interface Player {
  readonly sounds: boolean;
  /** Whether to say only the facts. */
  readonly brief: boolean;
  /** The speaking rate, in percent. */
  readonly rate: number;
  /** Whether hunts are dealt as in 1973, with no promise of a quiet start. Null until chosen. */
  readonly classic: boolean | null;
  /** Whether things in the labyrinth are taken on arrival. */
  readonly autoPickUp: boolean;
  /** Turns taken in all games. It shortens the prompts and picks among wordings. */
  readonly turns: number;
  readonly lessons: readonly Lesson[];
  readonly tips: readonly Tip[];
  /** What the next hunt and the next dungeon are made from. */
  readonly system: CaveSystem;
  readonly dungeon: Settings | null;
  readonly zone: TimeZone | null;
  /** The day on which the zone last moved east. */
  readonly movedEast: number | null;
  /** When today's cave was last mentioned unasked, in milliseconds since 1970. */
  readonly dailyMentioned: number | null;
  /** The last day of the last daily streak that the player was told had ended. */
  readonly endedStreak: number | null;
}

export const NEW_PLAYER: Player = {
  sounds: true,
  brief: false,
  rate: NORMAL_RATE,
  classic: null,
  autoPickUp: false,
  turns: 0,
  lessons: [],
  tips: [],
  system: 'dodecahedron',
  dungeon: null,
  zone: null,
  movedEast: null,
  dailyMentioned: null,
  endedStreak: null,
};
