import { describeAim, describeCave } from '../caves/describe';
import { line } from '../lines';
import type { Line } from '../lines';
import { when } from '../reply';
import type { Reply } from '../reply';
import type { State } from '../state';
import { positionOf, withWumpus } from './phase';
import type { WumpusScene } from './phase';
import type { WumpusGame } from './state';

export function describeHuntCave(state: State, game: WumpusGame, opener?: Line): Reply {
  return describeCave(
    withWumpus(state, game),
    positionOf(game),
    game.known.warnings,
    opener && [opener],
  );
}

/** Where the player is, and what they had aimed so far. */
export function describeHunt({ state, game }: WumpusScene): Reply {
  const reply = describeHuntCave(state, game);
  return { ...reply, lines: [...reply.lines, ...describeAim(positionOf(game))] };
}

export function whereEverythingWas({ known, secret }: WumpusGame): Line[] {
  const sorted = (caves: readonly number[]): number[] => [...caves].sort((a, b) => a - b);
  const { wumpus, lair, pits, bats } = secret;
  const metHim = known.outcome === 'won' || known.outcome === 'eaten';
  return [
    ...when(wumpus !== lair, line('wumpus.wumpusMoved', lair, wumpus)),
    ...when(wumpus === lair && !metHim, line('wumpus.wumpusWas', wumpus)),
    line('wumpus.hazardsWere', sorted(pits), sorted(bats)),
  ];
}
