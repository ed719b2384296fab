import type { ContestView } from '../dialog/contest/state';
import { HUNTERS } from '../dialog/state';
import { heardOf } from '../games/contest/clues';
import { leadersOf, roundsOf } from '../games/contest/state';
import type { Known } from '../games/contest/state';
import type { Icon } from './artwork';
import { drawLevel } from './level';
import { iconsWhere } from './markers';
import type { ContestPanel, Picture } from './picture';

/** Only what the party has met. What follows from it is what the gems are for. */
function marksOf(known: Known, cave: number, isOver: boolean): Icon[] {
  const { found, missed } = known;
  return iconsWhere({
    pit: found.draft.includes(cave),
    bats: found.bats.includes(cave),
    [isOver ? 'dead-wumpus' : 'wumpus']: found.smell.includes(cave),
    player: cave === known.cave,
    miss: missed.includes(cave) && !known.visited.includes(cave),
  });
}

function panelOf({ known, phase }: ContestView): ContestPanel {
  const { round, turn, gems, helped, outcome } = known;
  const up = outcome === null ? [turn] : leadersOf(known);
  return {
    game: 'contest',
    phase,
    round,
    rounds: roundsOf(known),
    seats: HUNTERS.slice(0, gems.length).map((hunter, seat) => ({
      hunter,
      gems: gems[seat] ?? 0,
      isHelped: helped.includes(seat),
      isUp: up.includes(seat),
    })),
    outcome,
  };
}

export function contestPicture(view: ContestView): Picture {
  const { known, phase } = view;
  const isOver = phase === 'next-round' || phase === 'finished';
  const open = isOver ? [] : heardOf(known);
  return {
    ...drawLevel(known, {
      aim: null,
      isOver,
      marksOf: (cave) => marksOf(known, cave, isOver),
      pressOf: (cave) => (open.includes(cave) ? { kind: 'choose', cave } : null),
    }),
    panel: panelOf(view),
  };
}
