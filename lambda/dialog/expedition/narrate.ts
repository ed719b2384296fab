import { mistakeOf } from '../../games/expedition/coach/mistake';
import { LAST_DEPTH } from '../../games/expedition/depths';
import { gearOnOffer } from '../../games/expedition/gear';
import { step } from '../../games/expedition/rules';
import { cavesExplored, rankOf, starsEarned } from '../../games/expedition/stars';
import { PACK_SIZE } from '../../games/expedition/state';
import type { Command, ExpeditionEvent, Known } from '../../games/expedition/state';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import { recorded, withPlayer } from '../state';
import type { State } from '../state';
import { describeDepthCave } from './describe';
import { changed, withExpedition } from './phase';
import type { ExpeditionScene } from './phase';
import { expeditionRecord } from './record';
import { bestAt, totalStars } from './scores';

/** Gives each Wumpus of a descent a send-off of his own. The first of a pair takes a later one. */
const nephewOf = ({ depth, counts }: Known): number => depth - 1 + 3 * counts.wumpuses;

/** `known` is as the event left it. */
function linesFor(event: ExpeditionEvent, known: Known, variety: number): Line[] {
  switch (event.kind) {
    case 'stopped-short':
      return [line('stoppedShort')];
    case 'eaten':
      return [line('bumpedAndEaten', event.cave, variety)];
    case 'fell':
      return [line('fell', event.cave, variety)];
    case 'roped':
      return [line('ropeHolds', event.cave)];
    case 'carried':
      return [line('batsCarry', event.from, event.taken)];
    case 'crossed':
      return [line('batsFerry')];
    case 'thrown':
      return [line('stoneLands', event.cave, event.struck)];
    case 'missed':
      return [
        line('arrowMissed'),
        ...when(known.outcome === null, line('arrowsLeft', known.arrows)),
      ];
    case 'out-of-arrows':
      return [line('heComesForYou', known.found.smell)];
    case 'killed':
      if (known.outcome !== 'cleared') {
        return [
          line('wumpusDown', event.cave, nephewOf(known)),
          line('wumpusesLeft', known.counts.wumpuses),
        ];
      }
      return when(known.depth !== LAST_DEPTH, line('wumpusDown', event.cave, nephewOf(known)));
    case 'wounded':
      return [
        line('wumpusWounded', event.cave),
        ...when(known.depth === LAST_DEPTH, line('oldOneWounded', known.escapes)),
        line('wumpusFled', event.refuge),
      ];
  }
}

/** The clue that would have saved the player, from what they knew before the step or the shot. */
function explain(before: Known, events: readonly ExpeditionEvent[]): Line[] {
  return events.flatMap((event) => {
    const isMishap = ['eaten', 'fell', 'missed'].includes(event.kind);
    if (!isMishap || !('cave' in event)) return [];
    const hazard = event.kind === 'fell' ? 'draft' : 'smell';
    const { reason, instead } = mistakeOf(before, hazard, event.cave);
    return [line('because', reason), ...(instead ? [line('saferWay', instead)] : [])];
  });
}

/** What each piece on offer is for, the first time that it is offered. */
export function presentGear(state: State, known: Known): Reply {
  const offer = gearOnOffer(known);
  const unfamiliar = offer.filter((gear) => !hasLearned(state, gear));
  return tell(
    taught(state, ...offer),
    ...unfamiliar.map((gear) => line('gearUse', gear)),
    ...when(known.gear.length >= PACK_SIZE && !state.player.brief, line('packIsFull')),
  );
}

function celebrate(before: State, known: Known, storeUnavailable: boolean): Reply {
  const { depth, aided, par } = known;
  const stars = starsEarned(known);
  const scores = before.record.expedition;
  const state = recorded(before, { kind: 'depth', depth, stars });
  const rank = rankOf(totalStars(state.record.expedition));
  const isFirstTime = bestAt(scores, depth) === 0;
  const score = [
    line(
      'depthCleared',
      { stars, aided, explored: cavesExplored(known), par },
      totalStars(scores) === 0,
    ),
    ...when(
      !storeUnavailable && depth !== LAST_DEPTH && rank !== rankOf(totalStars(scores)),
      line('newRank', rank),
    ),
  ];
  if (depth === LAST_DEPTH) {
    const told = tell(
      state,
      line(isFirstTime ? 'ending' : 'endingAgain'),
      ...score,
      ...when(!storeUnavailable, ...expeditionRecord(state.record.expedition).slice(0, 1)),
      line('moreBelow'),
    );
    return { ...told, offer: { game: 'expedition', kind: 'go-on' } };
  }
  const note = when(isFirstTime && depth < LAST_DEPTH, line('chalkedNote', depth));
  return prepend([...score, ...note], presentGear(state, known));
}

function mourn(state: State, { torches, depth, stars }: Known): Reply {
  return tell(
    state,
    line('torchOut', torches),
    ...when(torches === 0, line('expeditionOver', depth, stars)),
  );
}

/** Takes a turn of the engine: what happened, the record, and where that leaves the player. */
export function play(scene: ExpeditionScene, command: Command): Reply {
  const { state: before, game: played } = changed(scene, { aim: null, throwing: false });
  const result = step(played, command);
  // The dialog checks what it plays, so only edited attributes get a refusal.
  if ('refusal' in result) return slip(before, line('noLongerPossible'));
  const game = { ...played, ...result.expedition, nudged: false };
  const { known } = game;
  const { turns } = before.player;
  const state = withExpedition(withPlayer(before, { turns: turns + 1 }), game);
  const isDead = known.outcome !== null && known.outcome !== 'cleared';
  const happened = [
    ...when(command.kind === 'shoot', line('arrowFlies')),
    ...when(command.kind === 'walk' && command.route.length > 1, line('walked')),
    ...result.events.flatMap((event) => linesFor(event, known, turns)),
    ...when(isDead, ...explain(played.known, result.events)),
  ];
  if (isDead) return prepend(happened, mourn(state, known));
  if (known.outcome === 'cleared')
    return prepend(happened, celebrate(state, known, scene.storeUnavailable));
  if (command.kind === 'throw') return tell(state, ...happened);
  const isNew = !played.known.visited.includes(known.cave);
  return prepend(happened, describeDepthCave(state, game, isNew));
}
