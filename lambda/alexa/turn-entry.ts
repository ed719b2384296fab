import { questionOf } from '../dialog/active-game';
import { intentOf } from '../dialog/input';
import type { Input } from '../dialog/input';
import type { IntentName } from '../dialog/intents';
import type { Line } from '../dialog/lines';
import type { Turn } from '../dialog/respond';
import type { GameName } from '../dialog/state';
import { isLocale } from '../languages/locales';
import type { Locale } from '../languages/locales';
import type { Loaded } from '../storage/transaction';

/** How one turn went. Every value is a number or one of the skill's own names, never the player's. */
export interface TurnEntry {
  readonly event: 'turn';
  readonly locale: Locale | null;
  /** The game and the question that the player was answering. An opening answers none. */
  readonly game: GameName;
  readonly question: Line['id'] | null;
  readonly input: Input['kind'];
  readonly intent: IntentName | null;
  /** The intent of the turn that this one took back. */
  readonly undid: string | null;
  readonly milliseconds: number;
  readonly misunderstood: number;
  readonly takenBack: number;
  readonly unsaved: number;
}

interface Request {
  readonly locale: string | undefined;
  readonly hasStore: boolean;
  readonly milliseconds: number;
}

export function turnEntry(
  { locale, hasStore, milliseconds }: Request,
  turn: Turn,
  { state, talk, continuity, storeUnavailable }: Loaded,
  input: Input,
): TurnEntry {
  const isAnswer = continuity === 'unbroken';
  return {
    event: 'turn',
    locale: isLocale(locale) ? locale : null,
    game: (isAnswer ? state : turn.state).playing,
    question: isAnswer ? questionOf(state, talk.offer).ask.id : null,
    input: input.kind,
    intent: intentOf(input),
    undid: turn.tookBack?.intent ?? null,
    milliseconds,
    misunderstood: Number(turn.talk.slips > 0),
    takenBack: Number(turn.tookBack !== undefined),
    unsaved: Number(storeUnavailable || !hasStore),
  };
}
