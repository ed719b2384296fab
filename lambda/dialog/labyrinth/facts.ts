import type { Directions } from '../../games/labyrinth/coach/places';
import { sightingsOf } from '../../games/labyrinth/coach/sightings';
import { colOf, rowOf } from '../../games/labyrinth/grid';
import type { Offset } from '../../games/labyrinth/grid';
import type { Items } from '../../games/labyrinth/items';
import type { Revealed } from '../../games/labyrinth/reveal';
import { GEM_VALUES, GEMS } from '../../games/labyrinth/state';
import type { Gem, Known } from '../../games/labyrinth/state';
import { line } from '../lines';
import type { Line } from '../lines';
import type { Gems, GridDistance, Things, Way } from './messages';

// The game's own data, cut down to what is said of it.

/** Nobody remembers a longer list of directions. */
const MOST_STEPS_TOLD = 2;

export function wayOf({ route: steps, bearing }: Directions): Way {
  const [first] = steps;
  if (first === undefined) return { kind: 'here' };
  if (steps.length === 1) return { kind: 'next-door', first };
  const isShort = steps.length <= MOST_STEPS_TOLD;
  const kind = steps.every((step) => step === first) ? 'straight' : isShort ? 'short' : 'long';
  return { kind, first, steps, bearing: isShort && bearing?.where !== 'at' ? null : bearing };
}

export function gemsOf(amountOf: (gem: Gem) => number): Gems {
  return GEMS.map((gem) => ({ gem, amount: amountOf(gem) })).filter(({ amount }) => amount > 0);
}

export function thingsOf({ treasure, arrows }: Items): Things {
  return { gems: gemsOf((gem) => treasure.filter((each) => each === gem).length), arrows };
}

/** As `thingsOf`, but more than one gem is told by its worth. */
export function findsOf(items: Items): Things {
  const { treasure, arrows } = items;
  if (treasure.length <= 1) return thingsOf(items);
  return { gems: [], arrows, worth: treasure.reduce((sum, gem) => sum + GEM_VALUES[gem], 0) };
}

export function distanceOf({ south, east }: Offset): GridDistance {
  const legs: GridDistance = [
    { amount: Math.abs(south), unit: 'row', direction: south > 0 ? 'south' : 'north' },
    { amount: Math.abs(east), unit: 'column', direction: east > 0 ? 'east' : 'west' },
  ];
  return legs.filter(({ amount }) => amount > 0);
}

export function mapInWords(known: Known, revealed: Revealed | null): Line {
  const { settings, position } = known;
  const [row, col] = [rowOf(settings, position) + 1, colOf(settings, position) + 1];
  const entries = sightingsOf(known, revealed).map(({ what, offsets, others }) => ({
    what,
    places: offsets.map(distanceOf),
    others,
  }));
  return line(
    'labyrinth.mapInWords',
    { row, col, rows: settings.rows, cols: settings.cols },
    entries,
  );
}
