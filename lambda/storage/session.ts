import * as v from 'valibot';
import { BLANK_STATE, BLANK_TALK, FORMAT_VERSION, GAME_NAMES } from '../dialog/state';
import type { Offer, State, Talk } from '../dialog/state';
import { countSchema } from './fields';
import { SCHEMAS } from './games';
import { migrate } from './migrate';
import { parseState } from './schema';
import { UNLINKED } from './sync';
import type { SyncState } from './sync';

/** The session attributes: the state, spread at the top level, and two things that end with it. */
export interface Session {
  readonly state: State;
  readonly talk: Talk;
  readonly link: SyncState;
}

const named = v.object({ game: v.picklist(GAME_NAMES) });
const erase = v.object({ kind: v.literal('erase') });
const offer = v.lazy((input): v.GenericSchema<unknown, Offer> =>
  v.is(named, input) ? SCHEMAS[input.game]().offerSchema : erase,
);

const revision = v.nullable(v.pipe(v.string(), v.maxLength(100)));

/** Neither holds anything worth an apology, so one that is damaged starts blank. */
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
});

export function parseSession(attributes: unknown): Session | 'empty' | 'damaged' {
  if (attributes === undefined || attributes === null) return 'empty';
  if (typeof attributes !== 'object') return 'damaged';
  if (Object.keys(attributes).length === 0) return 'empty';
  const upgraded = migrate(attributes as Record<string, unknown>);
  if (upgraded.version !== FORMAT_VERSION) return 'damaged';
  const { state, faults } = parseState({ ...BLANK_STATE, ...upgraded });
  return faults.length === 0 ? { state, ...v.parse(extras, upgraded) } : 'damaged';
}

export function attributesOf({ state, ...rest }: Session): Record<string, unknown> {
  return { ...state, ...rest };
}
