import type { Others } from '../dialog/household';
import { isObject } from '../dialog/json';
import { compression } from '../dialog/undo';
import { withinLimits } from './limits';
import { parseOthers } from './schema';

// With no store, the hunters who aren't playing wait in the session attributes, as `others`.

/** More would crowd the largest response past Alexa's limit. */
const MOST_CHARACTERS = 4000;

/** Null if they don't fit. */
export function packOthers(others: Others): string | null {
  const packed = compression().compressed(JSON.stringify(others));
  return packed.length <= MOST_CHARACTERS ? packed : null;
}

export function unpackOthers(packed: string): Others {
  try {
    const saved: unknown = JSON.parse(compression().expanded(packed));
    return isObject(saved) ? parseOthers(withinLimits(saved)).others : {};
  } catch {
    return {};
  }
}
