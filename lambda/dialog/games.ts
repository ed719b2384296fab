import type { GameDialog } from './game-dialog';
import type { Game, GameName, Games } from './state';

/* eslint-disable @typescript-eslint/no-require-imports -- The dialog can't wait for an import(). */

/** A game's code is loaded when a request first needs it, which keeps a cold start short. */
const DIALOGS: { readonly [Name in GameName]: () => { dialog: GameDialog<Name> } } = {
  wumpus: () => require('./wumpus') as typeof import('./wumpus'),
  labyrinth: () => require('./labyrinth') as typeof import('./labyrinth'),
  expedition: () => require('./expedition') as typeof import('./expedition'),
  contest: () => require('./contest') as typeof import('./contest'),
};

export function dialogOf<Name extends GameName>(name: Name): GameDialog<Name> {
  return DIALOGS[name]().dialog;
}

/** Calls `use` with the named game and its dialog, or gives null if there is no such game yet. */
export function inGame<Name extends GameName, Value>(
  games: Games,
  name: Name,
  use: (dialog: GameDialog<Name>, game: Game<Name>) => Value,
): Value | null {
  const game = games[name];
  return game === null ? null : use(dialogOf(name), game);
}
