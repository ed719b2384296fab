import type { GenericSchema } from 'valibot';
import type { Game, GameName, GameOffer } from '../../dialog/state';

interface GameSchemas<Name extends GameName> {
  readonly gameSchema: GenericSchema<unknown, Game<Name>>;
  readonly offerSchema: GenericSchema<unknown, GameOffer<Name>>;
}

/* eslint-disable @typescript-eslint/no-require-imports -- A schema can't wait for an import(). */

/** A game's schemas are loaded when a record first holds that game. */
export const SCHEMAS = {
  wumpus: () => require('./wumpus') as typeof import('./wumpus'),
  labyrinth: () => require('./labyrinth') as typeof import('./labyrinth'),
} satisfies { readonly [Name in GameName]: () => GameSchemas<Name> };
