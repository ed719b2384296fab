import type { Offer } from './state';

const GRAVE: Readonly<Record<Offer['kind'], boolean>> = {
  erase: true,
  afresh: true,
  who: false,
  'how-many': false,
  'which-game': false,
  'new-match': true,
  'contest-move': false,
  'contest-target': false,
  'lose-again': true,
  'deadly-step': true,
  'take-back-death': false,
  play: false,
  'deal-hunt': true,
  'deal-dungeon': true,
  'set-out': true,
  walk: false,
  'take-gear': false,
  'count-stars': false,
  'go-on': false,
  judge: false,
  'dungeon-hint': false,
  'dungeon-shot': false,
  'dungeon-steps': false,
  'walk-on': false,
};

/** Whether a yes may throw away a game or a record, so that only a plain one will do. */
export const isGrave = (offer: Offer): boolean =>
  GRAVE[offer.kind] || (offer.kind === 'walk' && offer.deadly === true);
