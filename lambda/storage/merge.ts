import { NEW_PLAYER } from '../dialog/player';
import type { Player } from '../dialog/player';
import { GAME_NAMES } from '../dialog/state';
import type { GameName, State } from '../dialog/state';
import { holdsProgress } from './games';
import { isSameJson } from './json';
import { digestsOf } from './link';
import type { Digests, SyncState } from './link';

/** `into`, with the named games taken from `from`. */
export function withGames(into: State, from: State, names: readonly GameName[]): State {
  return names.reduce((state, name) => ({ ...state, [name]: from[name] }), into);
}

/** A session that began blank knows only of the settings that were changed in it. */
function withChoices(stored: Player, ours: Player): Player {
  const names = Object.keys(NEW_PLAYER) as (keyof Player)[];
  const unset = names.filter((name) => isSameJson(stored[name], NEW_PLAYER[name]));
  return unset.reduce((player, name) => ({ ...player, [name]: ours[name] }), stored);
}

/**
 * The games and the player, after both this session and another may have changed them. A part
 * that only one has changed keeps that change. A part that both have changed is the store's,
 * unless this session never saw the store's: then its own game goes on, `apart` if need be.
 */
export function merge(
  ours: State,
  stored: State,
  link: SyncState,
): { state: State; apart: GameName[] } {
  const isUnrelated = link.mode === 'blind' || link.revision === null;
  const [ourParts, storedParts] = [digestsOf(ours), digestsOf(stored)];
  const base: Digests = link.unsaved?.base ?? (isUnrelated ? {} : ourParts);

  const differing = GAME_NAMES.filter((name) => ourParts[name] !== storedParts[name]);
  const unrelated = differing.filter(
    (name) => ours[name] !== null && (isUnrelated || link.apart.includes(name)),
  );
  const onlyOurs = differing.filter((name) => storedParts[name] === base[name]);
  const linkedPlayer = storedParts.player === base.player ? ours.player : stored.player;
  const player = isUnrelated ? withChoices(stored.player, ours.player) : linkedPlayer;
  return {
    state: { ...withGames(stored, ours, [...unrelated, ...onlyOurs]), player },
    apart: unrelated.filter((name) => holdsProgress(stored, name)),
  };
}
