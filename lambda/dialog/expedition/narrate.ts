import { mistakeOf } from '../../games/expedition/coach/mistake';
import type { Reason } from '../../games/expedition/coach/reasons';
import { LAST_DEPTH } from '../../games/expedition/depths';
import { step } from '../../games/expedition/rules';
import { isClean } from '../../games/expedition/stars';
import type { Command, ExpeditionEvent, Known } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { withPlayer } from '../state';
import type { State } from '../state';
import { celebrate } from './cleared';
import { describeDepthCave } from './describe';
import { changed, withExpedition } from './phase';
import type { ExpeditionScene } from './phase';
import { bestAt } from './scores';
import { hourAt } from './state';

/** Gives each Wumpus of a descent a send-off of his own. The first of a pair takes a later one. */
const nephewOf = ({ depth, counts }: Known): number => depth - 1 + 3 * counts.wumpuses;

/** `known` is as the event left it. */
function linesFor(event: ExpeditionEvent, known: Known, variety: number): Line[] {
  switch (event.kind) {
    case 'stopped-short':
      return [line('caves.stoppedShort')];
    case 'eaten':
      return [line('caves.bumpedAndEaten', event.cave, variety)];
    case 'fell':
      return [line('caves.fell', event.cave, variety)];
    case 'roped':
      return [line('expedition.ropeHolds', event.cave)];
    case 'carried':
      return [line('expedition.batsCarry', event.from, event.taken)];
    case 'crossed':
      return [line('expedition.batsFerry')];
    case 'thrown':
      return event.cave === known.thingShown
        ? [line('expedition.stoneFindsThing', event.cave, thingAt(known.depth))]
        : [line('expedition.stoneLands', event.cave, event.struck)];
    case 'rescued':
      return [line('expedition.thingRescued', thingAt(known.depth), known.depth)];
    case 'missed':
      return [
        line('expedition.arrowMissed'),
        ...when(known.outcome === null, line('arrowsLeft', known.arrows)),
      ];
    case 'out-of-arrows':
      return [line('expedition.heComesForYou', known.found.smell)];
    case 'killed':
      if (known.outcome !== 'cleared') {
        return [
          line('expedition.wumpusDown', event.cave, nephewOf(known)),
          line('expedition.wumpusesLeft', known.counts.wumpuses),
        ];
      }
      return when(
        known.depth !== LAST_DEPTH,
        line('expedition.wumpusDown', event.cave, nephewOf(known)),
      );
    case 'wounded':
      return [
        line('expedition.wumpusWounded', event.cave),
        ...when(known.depth === LAST_DEPTH, line('expedition.oldOneWounded', known.escapes)),
        line('expedition.wumpusFled', event.refuge),
      ];
  }
}

const because = (reason: Reason): Line => line('expedition.because', reason);

/** The clue that would have saved the player, from what they knew before the step or the shot. */
function explain(before: Known, events: readonly ExpeditionEvent[]): Line[] {
  return events.flatMap((event) => {
    const isMishap = ['eaten', 'fell', 'missed'].includes(event.kind);
    if (!isMishap || !('cave' in event)) return [];
    const hazard = event.kind === 'fell' ? 'draft' : 'smell';
    const { reason, instead } = mistakeOf(before, hazard, event.cave);
    const saferWay = instead
      ? [
          line('expedition.saferWay', instead.cave, instead.verdict === 'safe'),
          ...instead.reasons.map(because),
        ]
      : [];
    return [because(reason), ...saferWay];
  });
}

/** He heckles as the player enters this many caves, whatever is in them. */
const CAVES_BEFORE_HECKLE = 5;

/** A first descent has a heckle for each depth, and later ones draw on them all. */
function heckle({ player, record }: State, before: Known, { depth, visited }: Known): Line[] {
  const isDue =
    before.visited.length < CAVES_BEFORE_HECKLE && visited.length >= CAVES_BEFORE_HECKLE;
  const variety = bestAt(record.expedition, depth) === 0 ? depth - 2 : player.turns;
  return when(
    isDue && depth > 1 && depth <= LAST_DEPTH && !player.brief,
    line('expedition.heckle', variety),
  );
}

function mourn(state: State, { torches, depth, stars, rescued }: Known): Reply {
  return tell(
    state,
    ...when(rescued, line('expedition.thingDropped', thingAt(depth))),
    ...when(torches > 0, line('expedition.torchOut', torches)),
    ...when(
      torches === 0,
      line('expedition.lastTorchOut'),
      line('expedition.expeditionOver', depth, stars),
    ),
  );
}

/** Takes a turn of the engine: what happened, the record, and where that leaves the player. */
export function play(scene: ExpeditionScene, command: Command): Reply {
  const { state: before, game: played } = changed(scene, { aim: null, throwing: false });
  const result = step(played, command);
  // The dialog checks what it plays, so only edited attributes get a refusal.
  if ('refusal' in result) return slip(before, line('noLongerPossible'));
  const game = { ...played, ...result.expedition, nudged: false, playedHour: hourAt(scene.now) };
  const { known } = game;
  const { turns } = before.player;
  const state = withExpedition(withPlayer(before, { turns: turns + 1 }), game);
  const isDead = known.outcome !== null && known.outcome !== 'cleared';
  const isLongWalk =
    command.kind === 'explore' || (command.kind === 'walk' && command.route.length > 1);
  const happened = [
    ...when(command.kind === 'shoot', line('wordless.arrow')),
    ...when(isLongWalk, line('wordless.walk')),
    ...result.events.flatMap((event) => linesFor(event, known, turns)),
    ...when(isDead, ...explain(played.known, result.events)),
  ];
  if (isDead) return prepend(happened, mourn(state, known));
  if (known.outcome === 'cleared')
    return prepend(happened, celebrate(state, known, scene.storeUnavailable));
  const { riddle } = known;
  const taunt =
    riddle && riddle.kind !== played.known.riddle?.kind
      ? [line('expedition.riddleSet', riddle)]
      : heckle(state, played.known, known);
  if (command.kind === 'throw') return tell(state, ...happened, ...taunt);
  const asides = [
    ...when(isClean(played.known) && !isClean(known), line('expedition.thatWasAGuess')),
    ...taunt,
  ];
  return prepend([...happened, ...asides], describeDepthCave(state, game, played.known));
}
