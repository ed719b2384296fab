import { WARNINGS } from '../games/caves';
import { EXPEDITION_LESSONS, EXPEDITION_SETTINGS } from './expedition/state';
import type { ExpeditionSettings } from './expedition/state';
import { LABYRINTH_LESSONS, LABYRINTH_SETTINGS } from './labyrinth/state';
import type { LabyrinthSettings } from './labyrinth/state';
import { WUMPUS_LESSONS, WUMPUS_SETTINGS } from './wumpus/state';
import type { WumpusSettings } from './wumpus/state';

/** Each is mentioned unasked once at most. */
// prettier-ignore
export const TIPS = [
  'expedition', 'daily', 'labyrinth', 'contest', 'hint', 'notes', 'record', 'systems',
] as const;
export type Tip = (typeof TIPS)[number];

/** Things that are explained the first time, and never again. */
export const LESSONS = [
  ...WARNINGS,
  ...WUMPUS_LESSONS,
  ...LABYRINTH_LESSONS,
  ...EXPEDITION_LESSONS,
  'take-back',
] as const;
export type Lesson = (typeof LESSONS)[number];

export const NORMAL_RATE = 100;

/** In the labyrinth, `wumpus` stands for an Otyugh. */
export const DEADLY = ['pit', 'wumpus'] as const;
export type Danger = (typeof DEADLY)[number];

/** A place that the player has been told is deadly. It holds while its game gives the same stamp. */
export interface Told {
  readonly cave: number;
  readonly danger: Danger;
  readonly stamp: number;
}
export const MOST_TOLD = 10;

export interface TimeZone {
  /** Such as "Asia/Tokyo". The computer's own zone goes by no name. */
  readonly name: string | null;
  /** Minutes ahead of UTC, when it was last looked up. */
  readonly offset: number;
}

/** The settings and the experience that all games share, with each game's own settings. */
export interface Player extends WumpusSettings, LabyrinthSettings, ExpeditionSettings {
  readonly sounds: boolean;
  /** Whether to say only the facts. */
  readonly brief: boolean;
  /** Whether a long walk or shot is read back before it is taken. */
  readonly readBacks: boolean;
  /** The speaking rate, in percent. */
  readonly rate: number;
  /** Turns taken in all games. It shortens the prompts and picks among wordings. */
  readonly turns: number;
  readonly lessons: readonly Lesson[];
  readonly tips: readonly Tip[];
  readonly told: readonly Told[];
  readonly zone: TimeZone | null;
}

export const NEW_PLAYER: Player = {
  sounds: true,
  brief: false,
  readBacks: true,
  rate: NORMAL_RATE,
  turns: 0,
  lessons: [],
  tips: [],
  told: [],
  zone: null,
  ...WUMPUS_SETTINGS,
  ...LABYRINTH_SETTINGS,
  ...EXPEDITION_SETTINGS,
};
