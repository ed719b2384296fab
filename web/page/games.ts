import type { IntentName } from '../../lambda/dialog/intents';
import type { GameName } from '../../lambda/dialog/state';
import type { Icon } from '../../lambda/screen/artwork';

interface GameOnPage {
  readonly icon: Icon;
  /** What its tab sends. */
  readonly intent: IntentName;
  readonly legend: readonly Icon[];
  /** Pixels to a picture's unit, below which the map scrolls rather than shrinks. */
  readonly smallestScale: number;
  readonly usesArrowKeys: boolean;
}

/** In the order of their tabs. */
// prettier-ignore
export const GAMES: Readonly<Record<GameName, GameOnPage>> = {
  wumpus: {
    icon: 'wumpus',
    intent: 'HuntIntent',
    legend: [
      'player', 'wumpus', 'smell', 'old-smell', 'pit', 'draft', 'bats', 'squeak', 'safe', 'suspect',
    ],
    smallestScale: 0.42,
    usesArrowKeys: false,
  },
  expedition: {
    icon: 'torch',
    intent: 'ExpeditionIntent',
    legend: [
      'player', 'wumpus', 'smell', 'old-smell', 'pit', 'draft', 'bats', 'squeak', 'waterfall',
      'thing-heard', 'safe', 'torch', 'rope', 'stone', 'star',
    ],
    smallestScale: 0.42,
    usesArrowKeys: false,
  },
  labyrinth: {
    icon: 'otyugh',
    intent: 'LabyrinthIntent',
    legend: [
      'player', 'start', 'goal', 'otyugh', 'strong-smell', 'faint-smell', 'old-smell', 'pit',
      'draft', 'thief', 'beholder', 'growl', 'arrow', 'ruby', 'sapphire', 'diamond',
    ],
    smallestScale: 0.56,
    usesArrowKeys: true,
  },
  contest: {
    icon: 'diamond',
    intent: 'ContestIntent',
    legend: ['player', 'wumpus', 'smell', 'pit', 'draft', 'bats', 'squeak', 'miss'],
    smallestScale: 0.42,
    usesArrowKeys: false,
  },
};
