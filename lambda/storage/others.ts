import { seenBy } from '../dialog/household';
import type { Household, Others } from '../dialog/household';
import { isObject } from '../dialog/json';
import type { Hunter } from '../dialog/state';
import { compression } from '../dialog/undo';
import { withinLimits } from './limits';
import { parseOthers } from './schema';

// With no store, the hunters who aren't playing wait in the session attributes, as `others`.

/** More would crowd the largest response past Alexa's limit. */
const MOST_CHARACTERS = 4000;

export const packOthers = (others: Others): string =>
  compression().compressed(JSON.stringify(others));

/** There must be room for the way back too, since a take-back is never refused. */
export function hasRoomToSwitch(after: Household, from: Hunter): boolean {
  return [after, seenBy(after, from)].every(
    ({ others }) => packOthers(others).length <= MOST_CHARACTERS,
  );
}

export function unpackOthers(packed: string): Others {
  try {
    const saved: unknown = JSON.parse(compression().expanded(packed));
    return isObject(saved) ? parseOthers(withinLimits(saved)).others : {};
  } catch {
    return {};
  }
}
