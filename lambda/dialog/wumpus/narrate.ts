import { cannotMiss } from '../../games/wumpus/coach/hindsight';
import type { Step, WumpusEvent } from '../../games/wumpus/state';
import { exitsHere } from '../caves/scene';
import { hasLearned, isSeasoned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { withPlayer } from '../state';
import type { State } from '../state';
import { describeHuntCave } from './describe';
import { ending } from './ending';
import { positionOf, withWumpus } from './phase';
import type { WumpusScene } from './phase';
import { scoreTurn } from './scoring';
import type { WumpusGame } from './state';

/** However long a chain of bat rides is, it is told once, naming each roost once. */
function ride(events: readonly WumpusEvent[], at: number): Line[] {
  if (events[at - 1]?.kind === 'carried') return [];
  const roosts: number[] = [];
  for (const event of events.slice(at)) {
    if (event.kind !== 'carried') break;
    roosts.push(event.from);
  }
  const [first = 0, ...later] = roosts;
  return [
    line('wumpus.carried', first),
    ...when(later.length > 0, line('wumpus.carriedOn', [...new Set(later)])),
  ];
}

function linesFor(events: readonly WumpusEvent[], variety: number): Line[] {
  return events.flatMap((event, at) => {
    switch (event.kind) {
      case 'bumped':
        return event.stayed
          ? line('caves.bumpedAndEaten', event.cave, variety)
          : line('wumpus.bumpedAndSpared', event.cave);
      case 'fell':
        return line('caves.fell', event.cave, variety);
      case 'carried':
        return ride(events, at);
      case 'shot':
        return [
          line('wordless.arrow'),
          ...(event.stray ? [line('wumpus.strayed', event.stray)] : []),
        ];
      case 'hit':
        return [line('wumpus.hit', event.cave, variety), line('wumpus.won')];
      case 'shot-self':
        return line('wumpus.shotSelf', variety);
      case 'missed':
        return line('wumpus.missed', variety);
      case 'pounced':
        return line('wumpus.pounced', variety);
      case 'out-of-arrows':
        return line('wumpus.outOfArrows', variety);
    }
  });
}

/** Only the facts. After a plain step the cave's number is enough, as the player has just said it. */
function briefly(state: State, game: WumpusGame, last: WumpusEvent | undefined): Reply {
  const { cave, warnings, arrows } = game.known;
  const reply = tell(
    state,
    ...when(last?.kind === 'missed', line('arrowsLeft', arrows)),
    last === undefined ? line('wumpus.bareCave', cave) : line('caves.inCave', cave, true),
    line('wumpus.bareClues', warnings, exitsHere(positionOf(game))),
  );
  return { ...reply, rephrased: line('wumpus.askNextInHunt') };
}

function aftermath(state: State, game: WumpusGame, last: WumpusEvent | undefined): Reply {
  if (state.player.brief) return briefly(state, game, last);
  const { cave, arrows } = game.known;
  const here = line('caves.inCave', cave, isSeasoned(state));
  if (last?.kind === 'carried') return describeHuntCave(state, game, line('caves.landed', cave));
  if (last?.kind !== 'missed') return describeHuntCave(state, game, here);
  return prepend(
    [...when(!hasLearned(state, 'miss'), line('wumpus.mayHaveMoved')), line('arrowsLeft', arrows)],
    describeHuntCave(taught(state, 'miss'), game, here),
  );
}

/** Takes in a turn of the engine: the record, what happened, and where that leaves the player. */
export function narrate(before: WumpusScene, result: Step): Reply {
  const { player } = before.state;
  // The dialog checks what it plays, so only edited attributes get a refusal.
  if ('refusal' in result) {
    return slip(withWumpus(before.state, { ...before.game, aim: null }), line('noLongerPossible'));
  }
  const { events, hunt } = result;
  const last = events.at(-1);
  const clean = last?.kind === 'hit' && cannotMiss(before.game.known, last.path);
  const game = { ...before.game, ...hunt, clean, aim: null, revealed: false };
  const played = withWumpus(withPlayer(before.state, { turns: player.turns + 1 }), game);
  const state = scoreTurn({ ...before, state: played, game });
  return prepend(
    // The first wording of each event is its plainest.
    linesFor(events, player.brief ? 0 : player.turns),
    game.known.outcome === null
      ? aftermath(state, game, last)
      : ending(before, { ...before, state, game }, events),
  );
}
