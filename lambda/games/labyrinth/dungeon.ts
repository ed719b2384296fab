import { areaOf, directionsIn } from './grid';
import type { Direction } from './grid';
import { unpackItems } from './items';
import { mapLayer, valueAt, withValue } from './layer';
import { GEM_VALUES, OTYUGH_STATES } from './state';
import type { Gem, Labyrinth, OtyughState, Secret } from './state';

/** The flags in `secret.dangers`. The hits that the Otyugh has taken are counted above them. */
export const DANGERS = { otyugh: 1, pit: 2, thief: 4 } as const;
const HIT = 8;

/** A location as it really is. */
export interface Cell {
  readonly exits: readonly Direction[];
  readonly otyugh: OtyughState | null;
  readonly pit: boolean;
  readonly thief: boolean;
}

export function cellAt(secret: Secret, index: number): Cell {
  const dangers = valueAt(secret.dangers, index);
  const state = OTYUGH_STATES[Math.floor(dangers / HIT)] ?? 'dead';
  return {
    exits: directionsIn(valueAt(secret.exits, index)),
    otyugh: (dangers & DANGERS.otyugh) === 0 ? null : state,
    pit: (dangers & DANGERS.pit) !== 0,
    thief: (dangers & DANGERS.thief) !== 0,
  };
}

export const isAlive = (otyugh: OtyughState | null): boolean =>
  otyugh === 'healthy' || otyugh === 'injured';

export const withHit = (secret: Secret, index: number): Secret => ({
  ...secret,
  dangers: withValue(secret.dangers, index, valueAt(secret.dangers, index) + HIT),
});

export const withOtyughsHealed = (secret: Secret): Secret => ({
  ...secret,
  dangers: mapLayer(secret.dangers, (dangers) => dangers % HIT),
});

/** The worth of all the treasure that the dungeon began with. */
export function treasureIn({ items }: Secret): number {
  const gems = Array.from(items, (_, index) => unpackItems(valueAt(items, index)).treasure).flat();
  return gems.reduce((worth, gem) => worth + GEM_VALUES[gem], 0);
}

export interface ExportedCell {
  /** The initials of its exits, such as "NES". */
  readonly exits: string;
  readonly otyugh: boolean;
  readonly pit: boolean;
  readonly thief: boolean;
  readonly beholder: boolean;
  readonly treasure: readonly Gem[];
  readonly arrows: number;
}

export interface ExportedDungeon {
  readonly rows: number;
  readonly cols: number;
  readonly wrapping: boolean;
  readonly start: number;
  readonly end: number;
  readonly cells: readonly ExportedCell[];
}

/** The dungeon as it was before the first move. */
export function exportDungeon({ known, secret }: Labyrinth): ExportedDungeon {
  const { rows, cols, wrapping } = known.settings;
  const cells = Array.from({ length: areaOf(known.settings) }, (_, index) => {
    const { exits, otyugh, pit, thief } = cellAt(secret, index);
    return {
      exits: exits.map((exit) => exit.charAt(0).toUpperCase()).join(''),
      otyugh: otyugh !== null,
      pit,
      thief,
      beholder: secret.beholders.some(({ lair }) => lair === index),
      ...unpackItems(valueAt(secret.items, index)),
    };
  });
  return { rows, cols, wrapping, start: known.start, end: secret.end, cells };
}
