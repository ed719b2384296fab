import { digest } from '../games/random';
import { inGame } from './games';
import type { State, View } from './state';

export function viewOf(state: State): View | null {
  return inGame(state, state.playing, ({ view }, game) => view(game, state));
}

function progressIn(view: View): number[] {
  switch (view.game) {
    case 'wumpus':
      return [view.known.turns, view.known.cave];
    case 'labyrinth':
      return [view.known.turns, view.known.position];
    case 'expedition':
      return [view.known.depth, view.known.cave, Number(view.phase === 'throwing')];
  }
}

/** Names the position on show, so that a touch on an older picture can be told apart. */
export function screenTokenOf(state: State): string {
  const view = viewOf(state);
  if (view === null) return 'none';
  const facts = [state.player.turns, ...progressIn(view), view.aim];
  return `${view.game}-${digest(JSON.stringify(facts)).toString(36)}`;
}
