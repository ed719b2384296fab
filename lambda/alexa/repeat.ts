import * as v from 'valibot';
import type { Input } from '../dialog/input';
import { LONGEST_PAUSE, SOUNDS } from '../languages/speech';
import type { Sound, Speech } from '../languages/speech';

const MOST_SAID = 2000;

const part = v.union([
  v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]*$/u)),
  v.object({ sound: v.picklist(Object.keys(SOUNDS) as Sound[]) }),
  v.object({ pause: v.pipe(v.number(), v.minValue(0), v.maxValue(LONGEST_PAUSE)) }),
]);

const saidSchema = v.pipe(
  v.array(part),
  v.check((said) => JSON.stringify(said).length <= MOST_SAID),
);

/** The last statement, which the session attributes keep as `said`. */
export function lastSaidIn(attributes: Record<string, unknown> | undefined): Speech | null {
  const parsed = v.safeParse(saidSchema, attributes?.said);
  return parsed.success ? parsed.output : null;
}

export interface Worded {
  readonly input: Input;
  readonly notices: Speech;
  readonly statement: Speech;
  /** A passing reply, such as "take your time", is not what a player wants to hear again. */
  readonly passing: boolean;
}

/** What to say now, and what to keep for the next "repeat". */
export function withRepeat(
  lastSaid: Speech | null,
  { input, notices, statement, passing }: Worded,
): { speech: Speech; said: Speech | null } {
  const intent = input.kind === 'speech' && input.said.intent;
  // A game that takes "again" to mean "repeat" has nothing of its own to say.
  const again = intent === 'AgainIntent' && passing && statement.length === 0;
  const repeats = intent === 'AMAZON.RepeatIntent' || again;
  const speech = [...notices, ...((repeats && lastSaid) || statement)];
  return { speech, said: passing && !repeats ? lastSaid : speech };
}
