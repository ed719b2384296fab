import { advise } from '../../games/contest/advice';
import { foundIn, heardOf } from '../../games/contest/clues';
import type { Known, Move } from '../../games/contest/state';
import { tableOf } from '../../games/levels/map';
import { readCave } from '../caves/hearing';
import { soleNumber } from '../input';
import type { Heard } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { openClues } from './describe';
import { play } from './narrate';
import type { ContestScene } from './phase';

/** Why the rules don't allow the move, or why it can only lose gems. */
export function refusalOf(known: Known, { kind, cave }: Move): Line | null {
  const found = foundIn(known, cave);
  if (kind === 'step' && known.asking === 'shot') return line('contest.alreadyStepped');
  if (known.visited.includes(cave)) return line('contest.explored', cave);
  if (!heardOf(known).includes(cave)) return line('contest.unheardOf', cave);
  if (found && (kind === 'step' || found !== 'smell')) return line('contest.found', cave, found);
  return kind === 'shoot' && known.missed.includes(cave) ? line('contest.notHis', [cave]) : null;
}

export const offerMove = ({ state }: ContestScene, move: Move, ...lines: Line[]): Reply => ({
  ...tell(state, ...lines),
  offer: { game: 'contest', kind: 'contest-move', move },
});

/** Whether this hunter has been told that he is there. */
function isToldOfHim(known: Known, cave: number): boolean {
  const advice = known.helped.includes(known.turn) ? advise(known) : null;
  return foundIn(known, cave) === 'smell' || (advice?.kind === 'shoot' && advice.cave === cave);
}

/** Makes the move if it was heard cleanly and `isMeant`, and otherwise asks first. */
export function move(scene: ContestScene, kind: Move['kind'], heard: Heard, isMeant = true): Reply {
  const { state, game, mishearings, repaired } = scene;
  const { known } = game;
  const said = soleNumber(heard);
  const table = tableOf(known);
  const cave = readCave(said ?? 0, { table, mishearings });
  if (cave === null) {
    const why =
      said === null
        ? line(heard.length > 1 ? 'caves.oneCaveAtATime' : 'missedNumber')
        : line('caves.noSuchCave', table.length);
    return slip(state, ...when(heard.length > 0, why), ...openClues(known));
  }
  if (kind === 'step' && isToldOfHim(known, cave))
    return offerMove(scene, { kind: 'shoot', cave }, line('contest.found', cave, 'smell'));
  const refusal = refusalOf(known, { kind, cave });
  if (refusal)
    return slip(state, refusal, ...openClues(known).filter(({ id }) => id !== refusal.id));
  return isMeant && !repaired && cave === said
    ? play(scene, { kind, cave })
    : offerMove(scene, { kind, cave });
}
