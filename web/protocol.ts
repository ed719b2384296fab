import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { IntentName } from '../lambda/dialog/intents';
import type { Player } from '../lambda/dialog/player';
import type { Hunter, Offer, View } from '../lambda/dialog/state';
import type { Locale } from '../lambda/languages/locales';

export const MAX_TEXT_LENGTH = 200;

/** `text` is what was spoken or typed, or what the transcript shows for a button or a key. */
export type Action =
  | { readonly kind: 'launch' | 'say' | 'type'; readonly text: string }
  | { readonly kind: 'switch-locale'; readonly text: string; readonly locale: Locale }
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

/** One line of the transcript. Its envelopes hold spoilers, and are fetched apart. */
export interface TranscriptEntry {
  readonly id: number;
  readonly kind: Action['kind'];
  readonly text: string;
  readonly reply: string;
}

/** Where the skill's last reply left things. The page draws this, and keeps no game of its own. */
export interface Status {
  /** Null once the Alexa session has closed. */
  readonly question: { readonly text: string; readonly isYesOrNo: boolean } | null;
  readonly view: View | null;
  readonly offer: Offer | null;
  /** What the skill has to say against the shot being aimed. */
  readonly warning: string;
  /** Whether the skill refused the last action, or didn't understand it. */
  readonly refused: boolean;
  readonly notebook: boolean;
  readonly canTakeBack: boolean;
  readonly hunter: Hunter;
  readonly player: Player;
  /** The line to tell a friend, from the end of today's cave until the end of the day. */
  readonly result: string | null;
}

/** All that the page shows. */
export interface Snapshot extends Status {
  readonly revision: string;
  readonly locale: Locale;
  readonly turns: readonly TranscriptEntry[];
  /** The last reply, with its sounds and pauses. */
  readonly ssml: string;
  /** Whether a game outlives its session. */
  readonly saves: boolean;
}

export interface Envelopes {
  readonly request: RequestEnvelope;
  readonly response: ResponseEnvelope;
}

/** How the page reaches the skill: over HTTP, or by plain calls in the static site. */
export interface Transport {
  /**
   * Null if `seen` is still the latest. With no `seen`, it also takes up a save changed elsewhere.
   * `wanted` is the browser's locale, which counts only when the skill is first opened.
   */
  look(seen?: string, wanted?: Locale): Promise<Snapshot | null>;
  /** Throws a Refusal if the action wasn't played. After any other error it may have been. */
  play(play: Play): Promise<Snapshot>;
  envelopes(id: number): Promise<Envelopes | null>;
}
