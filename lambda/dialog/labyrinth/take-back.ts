import { isVisited, visitedPlaces } from '../../games/labyrinth/chart';
import { mapLayer, valueAt } from '../../games/labyrinth/layer';
import { sense } from '../../games/labyrinth/senses';
import { GEMS, MOST_GLIMPSED } from '../../games/labyrinth/state';
import type { Known } from '../../games/labyrinth/state';
import type { Restored } from '../game-dialog';
import { line } from '../lines';
import { when } from '../reply';
import type { LabyrinthGame } from './state';

/** All that the player has heard since `before`, with what they picked up back where it lay. */
function withItemsBack({ known, secret }: LabyrinthGame, after: Known): Known {
  const items = mapLayer(after.chart.items, (none, index) => {
    if (!isVisited(after, index)) return none;
    return valueAt(isVisited(known, index) ? known.chart.items : secret.items, index);
  });
  const { position, previous, arrows, treasure } = known;
  return { ...after, position, previous, arrows, treasure, chart: { ...after.chart, items } };
}

/** Carried, or seen lying. Only a thief makes them fewer. */
const gemsAbout = (known: Known): number =>
  GEMS.reduce((gems, gem) => gems + known.treasure[gem], 0) +
  visitedPlaces(known).flatMap(({ treasure }) => treasure).length;

function withKiller(known: Known, { outcome, position }: Known): Known {
  if (outcome !== 'fell' && outcome !== 'eaten') return known;
  const kind = outcome === 'fell' ? 'pit' : 'otyugh';
  const places = [...new Set([...known.glimpsed[kind], position])].slice(-MOST_GLIMPSED);
  return { ...known, glimpsed: { ...known.glimpsed, [kind]: places } };
}

export function takeBack(before: LabyrinthGame, after: LabyrinthGame): Restored<LabyrinthGame> {
  const steps = after.known.turns - before.known.turns;
  if (steps <= 0) return { game: before };
  const heard = withItemsBack(before, after.known);
  const didHarm =
    after.known.outcome !== null ||
    (before.known.combat ?? after.known.combat) !== null ||
    after.known.arrows < before.known.arrows ||
    gemsAbout(after.known) < gemsAbout(heard);
  if (didHarm) {
    const lines = when(before.scored && !before.helped, line('labyrinth.helpedByTakeBack'));
    return {
      game: { ...before, known: withKiller(before.known, after.known), helped: true },
      lines,
    };
  }
  const hasWalked =
    after.known.position !== before.known.position ||
    after.known.chart.exits !== before.known.chart.exits;
  if (!hasWalked) return { game: before };
  // The way back counts too, as it would on foot.
  const known = { ...heard, turns: after.known.turns + steps };
  return { game: { ...before, ...sense({ known, secret: before.secret }) } };
}
