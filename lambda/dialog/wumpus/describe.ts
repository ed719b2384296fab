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

/** Every cave that he slept in is named, so that no smell goes unexplained. */
export function whereEverythingWas({ secret }: WumpusGame, isJustHit = false): Line[] {
  const sorted = (caves: readonly number[]): number[] => [...caves].sort((a, b) => a - b);
  const { wumpus, lair, haunts = [], pits, bats } = secret;
  const between = haunts.filter((cave) => cave !== lair && cave !== wumpus);
  const hasMoved = wumpus !== lair || between.length > 0;
  return [
    ...when(hasMoved, line('wumpus.wumpusMoved', lair, between, wumpus)),
    ...when(!hasMoved && !isJustHit, line('wumpus.wumpusWas', wumpus)),
    line('wumpus.hazardsWere', sorted(pits), sorted(bats)),
  ];
}
