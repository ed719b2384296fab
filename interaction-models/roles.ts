import { isIntent, rowOf } from '../lambda/dialog/intents';
import type { IntentName } from '../lambda/dialog/intents';

/** Only an intent that costs nothing may be guessed at, or reached by a typed question. */
export function isFree(intent: string): boolean {
  return isIntent(intent) && rowOf(intent).cost === 'nothing';
}

/** What the local recogniser is told of the intents. */
export const ROLES = { isFree, remark: 'RemarkIntent' satisfies IntentName };
