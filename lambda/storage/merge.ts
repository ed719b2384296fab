import { NEW_PLAYER } from '../dialog/player';
import type { Player } from '../dialog/player';
import { GAME_NAMES } from '../dialog/state';
import type { GameName, State } from '../dialog/state';
import { holdsProgress } from './games';
import { isSameJson } from './json';
import { digestsOf } from './link';
import type { StoreLink } from './link';

/** `into`, with the named games taken from `from`. */
function withGames(into: State, from: State, names: readonly GameName[]): State {
  return names.reduce((state, name) => ({ ...state, [name]: from[name] }), into);
}

/** The stored settings, with ours in the place of any that are still at their defaults. */
function withSettings(stored: Player, ours: Player): Player {
  const names = Object.keys(NEW_PLAYER) as (keyof Player)[];
  const unset = names.filter((name) => isSameJson(stored[name], NEW_PLAYER[name]));
  return unset.reduce((player, name) => ({ ...player, [name]: ours[name] }), stored);
}

/**
 * Combines the session's games and settings with the stored ones. `givenUp` names the games that
 * were dealt without sight of the store, and have lost their place to a saved game under way.
 */
export function merge(
  ours: State,
  stored: State,
  link: StoreLink,
): { state: State; givenUp: GameName[] } {
  const [ourParts, storedParts] = [digestsOf(ours), digestsOf(stored)];
  const differing = GAME_NAMES.filter((name) => ourParts[name] !== storedParts[name]);

  if (link.mode === 'blind' || link.revision === null) {
    const dealt = differing.filter((name) => ours[name] !== null);
    const givenUp = dealt.filter((name) => holdsProgress(stored, name));
    const kept = dealt.filter((name) => !givenUp.includes(name));
    const player = withSettings(stored.player, ours.player);
    return { state: { ...withGames(stored, ours, kept), player }, givenUp };
  }

  // A part is ours if nobody else has changed it since we saw it. Otherwise it is the store's.
  const base = link.unsaved?.base ?? ourParts;
  const kept = differing.filter((name) => storedParts[name] === base[name]);
  const player = storedParts.player === base.player ? ours.player : stored.player;
  return { state: { ...withGames(stored, ours, kept), player }, givenUp: [] };
}
