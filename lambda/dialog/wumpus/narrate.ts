import type { HuntEvent, Step } from '../../games/wumpus/state';
import { describeCave } from '../caves/describe';
import { line } from '../lines';
import type { Line } from '../lines';
import { milestone, offerTip } from '../record';
import type { State } from '../state';
import { hasLearned, isSeasoned, prepend, slip, taught, tell, when, withPlayer } from '../turn';
import type { Turn } from '../turn';
import { positionOf, withHunt } from './phase';
import type { HuntScene } from './phase';
import { scoreTurn } from './scoring';
import type { HuntGame } from './state';

export function describeHuntCave(state: State, game: HuntGame, opener?: Line): Turn {
  return describeCave(
    withHunt(state, game),
    positionOf(game),
    game.known.warnings,
    opener && [opener],
  );
}

export function whereEverythingWas({ known, secret }: HuntGame): Line[] {
  const sorted = (caves: readonly number[]): number[] => caves.toSorted((a, b) => a - b);
  const metHim = known.outcome === 'won' || known.outcome === 'eaten';
  return [
    ...when(!metHim, line('wumpusWas', secret.wumpus)),
    line('hazardsWere', sorted(secret.pits), sorted(secret.bats)),
  ];
}

export function reveal(state: State, game: HuntGame): Turn {
  const revealed = withHunt(state, { ...game, revealed: true });
  return prepend(whereEverythingWas(game), game.revealed ? tell(revealed) : offerTip(revealed));
}

/** However long a chain of bat rides is, it is told once, naming each roost once. */
function ride(events: readonly HuntEvent[], at: number): Line[] {
  if (events[at - 1]?.kind === 'carried') return [];
  const roosts: number[] = [];
  for (const event of events.slice(at)) {
    if (event.kind !== 'carried') break;
    roosts.push(event.from);
  }
  const [first = 0, ...later] = roosts;
  return [line('carried', first, [...new Set(later)])];
}

function linesFor(events: readonly HuntEvent[], variety: number): Line[] {
  return events.flatMap((event, at) => {
    switch (event.kind) {
      case 'bumped':
        return event.stayed
          ? line('bumpedAndEaten', event.cave, variety)
          : line('bumpedAndSpared', event.cave);
      case 'fell':
        return line('fell', event.cave, variety);
      case 'carried':
        return ride(events, at);
      case 'shot':
        return [line('arrowFlies'), ...(event.stray ? [line('strayed', event.stray)] : [])];
      case 'hit':
        return line('hit', event.cave, variety);
      case 'shot-self':
        return line('shotSelf', variety);
      case 'missed':
        return line('missed', variety);
      case 'pounced':
        return line('pounced', variety);
      case 'out-of-arrows':
        return line('outOfArrows', variety);
    }
  });
}

function aftermath(state: State, game: HuntGame, last: HuntEvent | undefined): Turn {
  const { cave, arrows } = game.known;
  const here = line('inCave', cave, isSeasoned(state));
  if (last?.kind === 'carried') return describeHuntCave(state, game, line('landed', cave));
  if (last?.kind !== 'missed') return describeHuntCave(state, game, here);
  return prepend(
    [...when(!hasLearned(state, 'miss'), line('mayHaveMoved')), line('arrowsLeft', arrows)],
    describeHuntCave(taught(state, 'miss'), game, here),
  );
}

/** Takes in a turn of the engine: the record, what happened, and where that leaves the player. */
export function narrate({ state: before, game: played }: HuntScene, result: Step): Turn {
  // The dialog checks what it plays, so only edited attributes get a refusal.
  if ('refusal' in result) {
    return slip(withHunt(before, { ...played, aim: null }), line('noLongerPossible'));
  }
  const game = { ...played, ...result.hunt, aim: null, revealed: false };
  const state = scoreTurn(
    withHunt(withPlayer(before, { turns: before.player.turns + 1 }), game),
    game,
  );
  const happened = linesFor(result.events, before.player.turns);
  const news = milestone(before.record, state.record);
  switch (game.known.outcome) {
    case null:
      return prepend(happened, aftermath(state, game, result.events.at(-1)));
    case 'won':
      return prepend([...happened, ...news], reveal(state, game));
    default:
      return tell(state, ...happened, line('lost'), ...news);
  }
}
