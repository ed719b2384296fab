import * as v from 'valibot';
import { aimedAlong } from '../dialog/caves/aim';
import { FORMAT_VERSION } from '../dialog/state';
import { newLink, NOTHING_SEEN } from './link';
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

const olderLink = v.object({
  revision: v.nullish(v.string(), null),
  pending: v.nullish(v.string(), null),
  mode: v.string(),
  warned: v.boolean(),
});

/** Version 1 kept no journal, and `pending` was the revision of a write that it wasn't sure of. */
function withLinkUpgraded(attributes: Json): Json {
  const parsed = v.safeParse(olderLink, attributes.link);
  if (!parsed.success) return attributes;
  const { revision, pending, mode, warned } = parsed.output;
  const link = newLink(mode === 'linked' ? 'linked' : 'blind', pending ?? '', 0);
  const unsaved = pending === null && mode === 'linked' ? null : NOTHING_SEEN;
  return { ...attributes, link: { ...link, turns: 1, revision, unsaved, warned } };
}

const linkWithGamesApart = v.looseObject({
  mode: v.literal('linked'),
  apart: v.pipe(v.array(v.string()), v.nonEmpty()),
});

/**
 * In version 2, `link.apart` named games that were dealt in an outage and played unsaved. Such a
 * session is treated as one that has yet to read the store, so it goes back to the saved games.
 */
function withoutGamesApart(attributes: Json): Json {
  const { link } = attributes;
  if (!v.is(linkWithGamesApart, link)) return attributes;
  return { ...attributes, link: { ...link, mode: 'blind' } };
}

/** Each step turns the version that it is listed under into the next. */
const STEPS: Readonly<Record<number, (older: Json) => Json>> = {
  1: (older) => withLinkUpgraded(withOfferUpgraded(older)),
  2: withoutGamesApart,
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
