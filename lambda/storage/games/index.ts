import type { GenericSchema } from 'valibot';
import { goesOn } from '../../dialog/expedition/state';
import type { Game, GameName, GameOffer, Games } from '../../dialog/state';

interface GameSchemas<Name extends GameName> {
  readonly gameSchema: GenericSchema<unknown, Game<Name>>;
  readonly offerSchema: GenericSchema<unknown, GameOffer<Name>>;
}

/* eslint-disable @typescript-eslint/no-require-imports -- A schema can't wait for an import(). */

/** A game's schemas are loaded when a record first holds that game. */
export const SCHEMAS = {
  wumpus: () => require('./wumpus') as typeof import('./wumpus'),
  labyrinth: () => require('./labyrinth') as typeof import('./labyrinth'),
  expedition: () => require('./expedition') as typeof import('./expedition'),
  contest: () => require('./contest') as typeof import('./contest'),
} satisfies { readonly [Name in GameName]: () => GameSchemas<Name> };

const HOLDS_PROGRESS: { readonly [Name in GameName]: (game: Game<Name>) => boolean } = {
  wumpus: ({ known }) => known.outcome === null && known.turns > 0,
  labyrinth: ({ known }) => known.outcome === null && known.turns > 0,
  expedition: (game) => goesOn(game) && (game.known.depth > 1 || game.known.visited.length > 1),
  contest: ({ known }) => known.outcome === null && (known.round > 1 || known.visited.length > 1),
};

/** Whether the player would miss that game, if one dealt during an outage took its place. */
export function holdsProgress<Name extends GameName>(games: Games, name: Name): boolean {
  const game = games[name];
  return game !== null && HOLDS_PROGRESS[name](game);
}
