import * as v from 'valibot';
import { BLANK_STATE, FORMAT_VERSION, GAME_NAMES } from '../dialog/state';
import type { State } from '../dialog/state';
import { SCHEMAS } from './games';
import { playerSchema } from './games/player';
import { scoresSchema } from './games/record';

/** A saved record has every part, so that one that has lost some is seen to be damaged. */
export const savedStateSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  playing: v.picklist(GAME_NAMES),
  wumpus: v.nullable(v.lazy(() => SCHEMAS.wumpus().gameSchema)),
  labyrinth: v.nullable(v.lazy(() => SCHEMAS.labyrinth().gameSchema)),
  player: playerSchema,
  record: scoresSchema,
}) satisfies v.GenericSchema<unknown, State>;

/** Attributes written by a developer need only a version and the position that they care about. */
export function parseState(attributes: Record<string, unknown>): State | null {
  const { version } = attributes;
  const parsed = v.safeParse(savedStateSchema, { ...BLANK_STATE, ...attributes, version });
  return parsed.success ? parsed.output : null;
}
