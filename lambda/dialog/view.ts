import { digest } from '../games/random';
import { inGame } from './games';
import type { Line } from './lines';
import type { Offer, State, View } from './state';

/** `notebook` is the talk's. */
export function viewOf(state: State, notebook = false): View | null {
  return inGame(state, state.playing, ({ view }, game) => view(game, state, notebook));
}

/** Names the position and the question on show, to tell a touch on an older picture apart. */
export function screenTokenOf(state: State, offer: Offer | null = null): string {
  const facts = inGame(state, state.playing, ({ progress, view }, game) => [
    state.player.turns,
    ...progress(game),
    game.aim,
    view(game, state, false).phase,
    offer?.kind === 'walk' ? offer.route : offer?.kind,
  ]);
  return facts ? `${state.playing}-${digest(JSON.stringify(facts)).toString(36)}` : 'none';
}

/** What the read-back warns of, for a page to show for as long as the aim stands. */
export function aimWarnings(state: State): Line[] {
  return (
    inGame(state, state.playing, (dialog, game) => dialog.handlers().aimWarnings?.(game)) ?? []
  );
}
