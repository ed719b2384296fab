import { placeAt } from './chart';
import { cellAt } from './dungeon';
import type { Cell } from './dungeon';
import { unpackItems } from './items';
import type { Items } from './items';
import { allLandmarks } from './landmarks';
import { valueAt } from './layer';
import { beholderAt } from './senses';
import type { Labyrinth, Landmarks } from './state';

export interface RevealedCell extends Cell, Items {
  readonly beholder: boolean;
}

/** The whole dungeon as the game left it. */
export interface Revealed {
  /** Row by row. */
  readonly cells: readonly RevealedCell[];
  readonly end: number;
  readonly landmarks: Landmarks;
}

export function reveal({ known, secret }: Labyrinth): Revealed {
  const cells = Array.from(secret.exits, (_, index) => {
    const { treasure, arrows } = placeAt(known, index) ?? unpackItems(valueAt(secret.items, index));
    const beholder = beholderAt(secret, index) !== undefined;
    return { ...cellAt(secret, index), treasure, arrows, beholder };
  });
  return { cells, end: secret.end, landmarks: allLandmarks(secret) };
}
