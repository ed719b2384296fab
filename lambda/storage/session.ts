import * as v from 'valibot';
import { aimedAlong } from '../dialog/caves/aim';
import { BLANK_TALK, GAME_NAMES } from '../dialog/state';
import type { Offer, State, Talk } from '../dialog/state';
import { countSchema } from './fields';
import { SCHEMAS } from './games';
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

const olderOffer = v.looseObject({
  wumpus: v.nullish(v.looseObject({})),
  talk: v.looseObject({
    offer: v.looseObject({
      game: v.optional(v.never()),
      kind: v.string(),
      path: v.optional(v.array(v.number())),
    }),
  }),
});

/** Version 1's offers didn't name their game, and a hinted shot was an offer and not an aim. */
function withOfferUpgraded(attributes: object): object {
  if (!v.is(olderOffer, attributes)) return attributes;
  const { wumpus, talk } = attributes;
  const { kind, path } = talk.offer;
  if (kind === 'shoot' && wumpus && path) {
    const aiming = { ...wumpus, aim: aimedAlong(path) };
    return { ...attributes, wumpus: aiming, talk: { ...talk, offer: null } };
  }
  if (kind === 'erase') return attributes;
  const game = kind.includes('dungeon') ? 'labyrinth' : 'wumpus';
  return { ...attributes, talk: { ...talk, offer: { ...talk.offer, game } } };
}

export function parseSession(attributes: unknown): Session | 'empty' | 'damaged' {
  if (attributes === undefined || attributes === null) return 'empty';
  if (typeof attributes !== 'object') return 'damaged';
  if (Object.keys(attributes).length === 0) return 'empty';
  const upgraded = withOfferUpgraded(attributes);
  const state = parseState(upgraded as Record<string, unknown>);
  return state ? { state, ...v.parse(extras, upgraded) } : 'damaged';
}

export function attributesOf({ state, ...rest }: Session): Record<string, unknown> {
  return { ...state, ...rest };
}
