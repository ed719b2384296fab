import { isSameJson } from '../dialog/json';
import { NEW_PLAYER } from '../dialog/player';
import type { Player } from '../dialog/player';
import { withResults } from '../dialog/scores';
import type { Result } from '../dialog/scores';
import { GAME_NAMES, IS_SHARED } from '../dialog/state';
import type { GameName, Games, State, Undo } from '../dialog/state';
import { holdsProgress } from './games';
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
    // The session counted its contests from nothing.
    const seats = Math.max(ours.contestWins.length, stored.contestWins.length);
    const contestWins = Array.from(
      { length: seats },
      (_, seat) => (ours.contestWins[seat] ?? 0) + (stored.contestWins[seat] ?? 0),
    );
    return { state: { ...withGames(stored, ours, kept), player, contestWins }, givenUp };
  }

  // A part is ours if nobody else has changed it since we saw it. Otherwise it is the store's.
  const base = link.unsaved?.base ?? ourParts;
  const kept = differing.filter((name) => storedParts[name] === base[name]);
  const player = storedParts.player === base.player ? ours.player : stored.player;
  const { contestWins } = kept.some((name) => IS_SHARED[name]) ? ours : stored;
  return { state: { ...withGames(stored, ours, kept), player, contestWins }, givenUp: [] };
}

/**
 * The session's undo, made to fit the merged games and the stored record. It lapses if another
 * device has played a game that it would change. `uncounted` are the results that the store lacks.
 */
export function undoAfterMerge(
  undo: Undo | null,
  ours: State,
  stored: State,
  merged: Games,
  uncounted: readonly Result[],
): Undo | null {
  const isOvertaken = GAME_NAMES.some(
    (name) => undo?.paths.some(([part]) => part === name) && !isSameJson(ours[name], merged[name]),
  );
  if (undo === null || isOvertaken) return null;
  if (undo.scoring === null) return { ...undo, death: null };
  const { results, record: to } = undo.scoring;
  const takenBack: Result = { kind: 'taken-back', results, from: ours.record, to };
  const record = withResults(stored.record, [...uncounted, takenBack]);
  return { ...undo, scoring: { results, record } };
}
