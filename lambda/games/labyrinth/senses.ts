import { placeAt, withPlace } from './chart';
import { cellAt, isAlive } from './dungeon';
import { isTunnel, neighbour } from './grid';
import { unpackItems } from './items';
import { withLandmarks } from './landmarks';
import { valueAt } from './layer';
import { WARNINGS } from './state';
import type { Beholder, Labyrinth, Secret, Smell, Warning } from './state';

/** The living Beholder that the player would fight there. */
export const beholderAt = (secret: Secret, index: number): Beholder | undefined =>
  secret.beholders.find(({ position, health }) => position === index && health > 0);

/** Brings the warnings, the combat, the chart and the landmarks up to date with where the player stands. */
export function sense({ known, secret }: Labyrinth): Labyrinth {
  const { settings, position } = known;
  const around = (index: number): number[] =>
    cellAt(secret, index).exits.map((exit) => neighbour(settings, index, exit));
  const hasOtyugh = (index: number): boolean => isAlive(cellAt(secret, index).otyugh);

  const oneAway = around(position);
  const twoAway = [...new Set(oneAway.flatMap(around))].filter(hasOtyugh);
  const isStrong = hasOtyugh(position) || oneAway.some(hasOtyugh) || twoAway.length > 1;
  const smell: Smell = isStrong ? 'strong' : twoAway.length === 1 ? 'faint' : 'none';
  const draft = oneAway.some((index) => cellAt(secret, index).pit);
  const given: Record<Warning, boolean> = {
    'strong-smell': smell === 'strong',
    'faint-smell': smell === 'faint',
    draft,
    beholder: oneAway.some((index) => beholderAt(secret, index) !== undefined),
  };

  const { exits, otyugh, thief } = cellAt(secret, position);
  const remembered = placeAt(known, position);
  const { treasure, arrows } = remembered ?? unpackItems(valueAt(secret.items, position));
  const place = {
    index: position,
    exits,
    smell,
    stale: false,
    draft,
    thief,
    otyugh,
    treasure,
    arrows,
  };
  const playing = known.outcome === null;
  const foe = playing ? beholderAt(secret, position) : undefined;
  const sensed = {
    ...known,
    combat: foe === undefined ? null : { beholderHealth: foe.health },
    warnings: WARNINGS.filter((warning) => playing && given[warning]),
    chart: withPlace(known.chart, place),
  };
  const isNewCave = remembered === null && !isTunnel(exits);
  return isNewCave ? withLandmarks({ known: sensed, secret }) : { known: sensed, secret };
}
