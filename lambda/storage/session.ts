import * as v from 'valibot';
import { INTENT_NAMES } from '../dialog/intents';
import { isObject } from '../dialog/json';
import { BLANK_STATE, BLANK_TALK, FORMAT_VERSION, GAME_NAMES, PLAYABLE } from '../dialog/state';
import type { Offer, State, Talk } from '../dialog/state';
import { linkSchema } from './bookkeeping-schemas';
import { countSchema } from './fields';
import { SCHEMAS } from './games';
import { scoresSchema } from './games/record';
import { withinLimits } from './limits';
import type { StoreLink } from './link';
import { migrate } from './migrate';
import { parseOr, parseState } from './schema';

/** The session attributes, parsed. As JSON, the state's fields are beside `talk` and `link`. */
export interface SessionAttributes {
  readonly state: State;
  readonly talk: Talk;
  /** Null with no store, and in attributes that a developer wrote. */
  readonly link: StoreLink | null;
}

const named = v.object({ game: v.picklist(GAME_NAMES) });
const commonOffer = v.variant('kind', [
  v.object({
    kind: v.picklist([
      'erase',
      'afresh',
      'who',
      'how-many',
      'which-game',
      'lose-again',
      'take-back-death',
    ]),
  }),
  v.object({ kind: v.literal('play'), topic: v.picklist(PLAYABLE) }),
]);
const offer = v.lazy((input): v.GenericSchema<unknown, Offer> =>
  v.is(named, input) ? SCHEMAS[input.game]().offerSchema : commonOffer,
);

/** The values are checked only if they are put back. */
const stepBack = v.object({
  intent: v.nullish(v.picklist(INTENT_NAMES), null),
  paths: v.array(v.array(v.string())),
  values: v.string(),
  scoring: v.nullish(v.object({ results: countSchema, record: scoresSchema }), null),
  offer: v.nullish(offer, null),
  kind: v.picklist(['turn', 'death', 'take-back']),
});
const undoSchema = v.object({ ...stepBack.entries, death: v.nullish(stepBack, null) });

const talkSchema = v.object({
  offer: v.nullable(offer),
  slips: countSchema,
  waited: v.boolean(),
  notebook: v.boolean(),
  struck: v.optional(v.boolean(), false),
  undo: v.nullish(undoSchema, null),
});

/** Damaged talk is replaced with a blank one in silence, since nothing of value is lost. */
export function parseTalk(talk: unknown): Talk {
  return parseOr(talkSchema, talk, BLANK_TALK);
}

const BLANK_SESSION: SessionAttributes = { state: BLANK_STATE, talk: BLANK_TALK, link: null };

/** Whatever is sound in the attributes, with blanks for the rest. */
export function salvageSession(attributes: unknown): SessionAttributes & {
  readonly condition: 'sound' | 'empty' | 'damaged';
} {
  const given = attributes ?? {};
  if (!isObject(given)) return { ...BLANK_SESSION, condition: 'damaged' };
  if (Object.keys(given).length === 0) return { ...BLANK_SESSION, condition: 'empty' };
  const saved = migrate(withinLimits(given));
  if (saved.version !== FORMAT_VERSION) return { ...BLANK_SESSION, condition: 'damaged' };
  // A developer need give only a version and the position that they care about.
  const { state, faults } = parseState({ ...BLANK_STATE, ...saved });
  const link = parseOr(v.nullish(linkSchema, null), saved.link, null);
  return faults.length === 0
    ? { state, talk: parseTalk(saved.talk), link, condition: 'sound' }
    : { state, talk: BLANK_TALK, link, condition: 'damaged' };
}

export function parseSession(attributes: unknown): SessionAttributes | 'empty' | 'damaged' {
  const { condition, ...session } = salvageSession(attributes);
  return condition === 'sound' ? session : condition;
}
