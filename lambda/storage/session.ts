import * as v from 'valibot';
import { BLANK_TALK } from '../dialog/state';
import type { State, Talk } from '../dialog/state';
import { CAVE_COUNT, CAVE_SYSTEMS } from '../games/wumpus/systems';
import { caveSchema, pathSchema } from '../games/wumpus/schema';
import { LONGEST_PAUSE, SOUNDS } from '../languages/speech';
import type { Sound, Speech } from '../languages/speech';
import { countSchema, parseState } from './schema';

/** What a session knows of the stored record. */
export interface SyncState {
  /** The revision that this session's game follows on from. */
  readonly revision: string | null;
  /** The revision of a write that failed or ran out of time, and so may or may not have landed. */
  readonly pending: string | null;
  /** `blind`: the game didn't come from the store, so it may only fill an empty one. */
  readonly mode: 'linked' | 'blind' | 'off';
  /** Whether the player has been told, since the last good write, that nothing is saved. */
  readonly warned: boolean;
}

export const UNLINKED: SyncState = { revision: null, pending: null, mode: 'blind', warned: false };

/** The session attributes: the state, spread at the top level, and three things that end with it. */
export interface Session {
  readonly state: State;
  readonly talk: Talk;
  readonly link: SyncState;
  /** The last statement, for "repeat". */
  readonly said: Speech | null;
}

const offer = v.variant('kind', [
  v.object({ kind: v.literal('erase') }),
  v.object({ kind: v.literal('dungeon-hint') }),
  v.object({ kind: v.literal('deal-hunt'), deal: v.picklist(['same', 'daily', ...CAVE_SYSTEMS]) }),
  v.object({ kind: v.literal('deal-dungeon'), deal: v.picklist(['same', 'new']) }),
  v.object({
    kind: v.literal('walk'),
    route: v.pipe(v.array(caveSchema), v.minLength(1), v.maxLength(CAVE_COUNT)),
  }),
  v.object({ kind: v.literal('shoot'), path: v.pipe(pathSchema, v.minLength(1)) }),
]);

const revision = v.nullable(v.pipe(v.string(), v.maxLength(100)));
const MOST_SAID = 2000;

const part = v.union([
  v.pipe(v.string(), v.regex(/^[^\p{Cc}\p{Cs}]*$/u)),
  v.object({ sound: v.picklist(Object.keys(SOUNDS) as Sound[]) }),
  v.object({ pause: v.pipe(countSchema, v.maxValue(LONGEST_PAUSE)) }),
]);

/** None of these holds anything worth an apology, so one that is damaged starts blank. */
const extras = v.object({
  talk: v.fallback(
    v.object({
      offer: v.nullable(offer),
      slips: countSchema,
      waited: v.boolean(),
      notebook: v.boolean(),
    }),
    BLANK_TALK,
  ),
  link: v.fallback(
    v.object({
      revision,
      pending: revision,
      mode: v.picklist(['linked', 'blind', 'off']),
      warned: v.boolean(),
    }),
    UNLINKED,
  ),
  said: v.fallback(
    v.nullable(
      v.pipe(
        v.array(part),
        v.check((said) => JSON.stringify(said).length <= MOST_SAID),
      ),
    ),
    null,
  ),
});

export function parseSession(attributes: unknown): Session | 'empty' | 'damaged' {
  if (attributes === undefined || attributes === null) return 'empty';
  if (typeof attributes !== 'object') return 'damaged';
  if (Object.keys(attributes).length === 0) return 'empty';
  const state = parseState(attributes as Record<string, unknown>);
  return state ? { state, ...v.parse(extras, attributes) } : 'damaged';
}

export function attributesOf({ state, ...rest }: Session): Record<string, unknown> {
  return { ...state, ...rest };
}
