import * as v from 'valibot';
import { aimedAlong } from '../dialog/caves/aim';
import { FORMAT_VERSION } from '../dialog/state';
import type { Json } from './store';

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
function withOfferUpgraded(attributes: Json): Json {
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

/** Each turns the version that it is listed under into the next. A new field needs only a default. */
const STEPS: Readonly<Record<number, (older: Json) => Json>> = {
  1: withOfferUpgraded,
};

/** Brings a record or session attributes up to date. Any other version comes back as it is. */
export function migrate(saved: Json): Json {
  const { version } = saved;
  const step = typeof version === 'number' ? STEPS[version] : undefined;
  return step ? migrate({ ...step(saved), version: Number(version) + 1 }) : saved;
}

export function isFromNewerVersion({ version }: Json): boolean {
  return typeof version === 'number' && version > FORMAT_VERSION;
}
