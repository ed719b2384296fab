import { inGame } from './games';
import type { Line } from './lines';
import type { State } from './state';

/** What the read-back warns of, for a page to show for as long as the aim stands. */
export function aimWarnings(state: State): Line[] {
  return inGame(state, state.playing, (dialog, game) => dialog.aimWarnings?.(game)) ?? [];
}
