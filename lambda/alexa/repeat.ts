import * as v from 'valibot';
import type { Sound } from '../dialog/sounds';
import { LONGEST_PAUSE } from '../languages/speech';
import type { Speech } from '../languages/speech';
import { SOUNDS } from './sound-addresses';

const MOST_SAID = 2000;

const text = v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]*$/u));

const part = v.union([
  text,
  v.object({ oldOne: text }),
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
