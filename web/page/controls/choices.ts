import { gameOf, OPENERS } from '../../../lambda/dialog/menu';
import { HUNTERS, PLAYABLE } from '../../../lambda/dialog/state';
import type { Offer } from '../../../lambda/dialog/state';
import type { PageWords } from '../../words';
import { cancel } from './common';
import { NO_CONTROLS, sends } from './control';
import type { Control, Controls } from './control';

const hunters = ({ actions }: PageWords): Control[] =>
  HUNTERS.map((hunter, seat) => ({
    ...sends(actions.playAs(hunter), 'HunterIntent', { hunter }),
    icon: hunter,
    key: String(seat + 1),
  }));

const parties = ({ actions }: PageWords): Control[] =>
  [2, 3, 4].map((players) => ({
    ...sends(actions.players(players), 'ContestIntent', { players }),
    key: String(players),
    look: 'primary',
  }));

const games = ({ actions, tabs }: PageWords): Control[] =>
  PLAYABLE.map((playable, at) => ({
    ...sends(playable === 'daily' ? actions.daily : tabs[gameOf(playable)], OPENERS[playable]),
    key: String(at + 1),
  }));

/** "Who?", "How many?" and "Which game?" stand over any game or none, and replace its controls. */
export function choiceControls(offer: Offer | null, words: PageWords): Controls | null {
  if (offer?.kind === 'which-game') {
    const all = games(words);
    return { ...NO_CONTROLS, moves: all.slice(0, 4), tools: [...all.slice(4), cancel(words)] };
  }
  if (offer?.kind !== 'who' && offer?.kind !== 'how-many') return null;
  const moves = offer.kind === 'who' ? hunters(words) : [...parties(words), null];
  return { ...NO_CONTROLS, moves, tools: [null, cancel(words)] };
}
