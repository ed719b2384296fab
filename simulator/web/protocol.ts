import type { IntentName } from '../../lambda/dialog/intents';
import type { View } from '../../lambda/dialog/state';
import type { Settings } from '../../lambda/games/labyrinth/state';

/** `text` is what was said, or what the transcript shows for a button or a key. */
export type Action =
  | { readonly kind: 'launch' | 'say'; readonly text: string }
  | {
      readonly kind: 'send';
      readonly text: string;
      readonly intent: IntentName;
      readonly slots: Readonly<Record<string, string>>;
    };

/** The body of a POST to /api/game. */
export interface Play {
  /** The revision on show. An action chosen from an older one is not played. */
  readonly seen: string;
  readonly action: Action;
}

/** One line of the transcript. Its envelopes hold spoilers, and wait at /api/turns/<id>. */
export interface TranscriptEntry {
  readonly id: number;
  readonly kind: Action['kind'];
  readonly text: string;
  readonly reply: string;
}

/** All that the page shows. */
export interface Snapshot {
  readonly revision: string;
  readonly locale: string;
  readonly turns: readonly TranscriptEntry[];
  /** Whether the Alexa session is open. */
  readonly open: boolean;
  readonly view: View | null;
  /** Whether a yes or no question stands in front of the game's own. */
  readonly offered: boolean;
  readonly notebook: boolean;
  /** The settings of the player's dungeon, whichever game is on show. */
  readonly dungeon: Settings | null;
}
