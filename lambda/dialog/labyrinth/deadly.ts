import { here } from '../../games/labyrinth/chart';
import { CERTAIN, risksOf } from '../../games/labyrinth/coach/risks';
import { neighbour } from '../../games/labyrinth/grid';
import type { Direction } from '../../games/labyrinth/grid';
import { digest } from '../../games/random';
import { line } from '../lines';
import { tell } from '../reply';
import type { Reply } from '../reply';
import { toldCaves } from '../told';
import type { DeadlyTalk } from '../told';
import type { LabyrinthScene } from './phase';
import type { LabyrinthGame } from './state';

/** What a death has shown is in `known.glimpsed`. */
export const DEADLY_IN_LABYRINTH: DeadlyTalk<LabyrinthGame> = {
  messages({ known }) {
    const at = (steps: readonly Direction[]): number[] => [
      steps.reduce((from, step) => neighbour(known.settings, from, step), known.position),
    ];
    // A smell or a shot in one direction may be of an Otyugh further on.
    const ifNextDoor = (direction: Direction): number[] =>
      at([direction]).filter((index) => risksOf(known).otyugh(index) === CERTAIN);
    return {
      'labyrinth.draftFrom': (ways, isCertain) => (isCertain ? { pit: at(ways) } : {}),
      'labyrinth.smellFrom': (ways, isCertain) =>
        isCertain ? { wumpus: ways.flatMap(ifNextDoor) } : {},
      'labyrinth.whyShoot': (_, direction) => ({ wumpus: ifNextDoor(direction) }),
      'labyrinth.knownDanger'(kind, isCertain, way) {
        if (!isCertain || way.kind === 'here') return {};
        const place = at(way.kind === 'next-door' ? [way.first] : way.steps);
        return kind === 'pit' ? { pit: place } : { wumpus: place };
      },
    };
  },
  stamp: ({ known, secret }, danger) =>
    digest(JSON.stringify([secret.exits, danger === 'wumpus' && known.kills])),
};

/** The question to ask before a step that the player has been told is deadly, or null. */
export function secondThought({ state, game }: LabyrinthScene, direction: Direction): Reply | null {
  const { known } = game;
  if (!here(known).exits.includes(direction)) return null;
  const next = neighbour(known.settings, known.position, direction);
  const told = {
    pit: toldCaves(state.player.told, DEADLY_IN_LABYRINTH, game, 'pit'),
    otyugh: toldCaves(state.player.told, DEADLY_IN_LABYRINTH, game, 'wumpus'),
  };
  const danger = (['pit', 'otyugh'] as const).find(
    (kind) =>
      [...told[kind], ...known.glimpsed[kind]].includes(next) &&
      risksOf(known)[kind](next) === CERTAIN,
  );
  if (danger === undefined) return null;
  const way = { kind: 'next-door', first: direction } as const;
  return {
    ...tell(state, line('labyrinth.knownDanger', danger, true, way)),
    offer: { game: 'labyrinth', kind: 'deadly-step', direction },
  };
}
