import type { Known as DungeonKnown } from '../games/labyrinth/state';
import { digest } from '../games/random';
import type { Known as HuntKnown, Secret } from '../games/wumpus/state';
import type { DungeonAim, HuntAim, State } from './state';

export interface HuntView {
  readonly game: 'wumpus';
  readonly known: HuntKnown;
  readonly aim: HuntAim | null;
  /** Where everything was, once the player has been told. */
  readonly revealed: Pick<Secret, 'wumpus' | 'pits' | 'bats'> | null;
}

export interface DungeonView {
  readonly game: 'labyrinth';
  readonly known: DungeonKnown;
  readonly aim: DungeonAim | null;
}

/** All that a screen is given. */
export type View = HuntView | DungeonView;

export function viewOf({ playing, wumpus, labyrinth }: State): View | null {
  if (playing === 'labyrinth') {
    return labyrinth && { game: playing, known: labyrinth.known, aim: labyrinth.aim };
  }
  if (wumpus === null) return null;
  const { known, aim, secret } = wumpus;
  const shown = wumpus.revealed && known.outcome !== null;
  const revealed = shown ? { wumpus: secret.wumpus, pits: secret.pits, bats: secret.bats } : null;
  return { game: playing, known, aim, revealed };
}

/** Names the position on show, so that a touch on an older picture can be told apart. */
export function screenTokenOf(state: State): string {
  const view = viewOf(state);
  if (view === null) return 'none';
  const place = view.game === 'wumpus' ? view.known.cave : view.known.position;
  const facts = [state.player.turns, view.known.turns, place, view.aim];
  return `${view.game}-${digest(JSON.stringify(facts)).toString(36)}`;
}
