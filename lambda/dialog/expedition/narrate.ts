import { mistakeOf } from '../../games/expedition/coach/mistake';
import type { Reason } from '../../games/expedition/coach/reasons';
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
      return [line('expedition.stoneLands', event.cave, event.struck)];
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

/** What each piece on offer is for, the first time that it is offered. */
export function presentGear(state: State, known: Known): Reply {
  const offer = gearOnOffer(known);
  const unfamiliar = offer.filter((gear) => !hasLearned(state, gear));
  return tell(
    taught(state, ...offer),
    ...unfamiliar.map((gear) => line('expedition.gearUse', gear)),
    ...when(known.gear.length >= PACK_SIZE && !state.player.brief, line('expedition.packIsFull')),
  );
}

function starsLine(known: Known, explain: boolean): Line {
  const { aided, par } = known;
  const [stars, explored] = [starsEarned(known), cavesExplored(known)];
  if (explain) {
    const isEarned = { kill: true, unaided: !aided, par: explored <= par };
    const merits = (['kill', 'unaided', 'par'] as const).filter((merit) => isEarned[merit]);
    return line('expedition.starsExplained', stars, merits, explored, par);
  }
  return explored > par
    ? line('expedition.starsOverPar', stars, aided, explored, par)
    : line('expedition.starsWithinPar', stars, aided);
}

function celebrate(before: State, known: Known, storeUnavailable: boolean): Reply {
  const { depth } = known;
  const stars = starsEarned(known);
  const scores = before.record.expedition;
  const state = recorded(before, { kind: 'depth', depth, stars });
  const rank = rankOf(totalStars(state.record.expedition));
  const isFirstTime = bestAt(scores, depth) === 0;
  const score = [
    starsLine(known, totalStars(scores) === 0),
    ...when(
      !storeUnavailable && depth !== LAST_DEPTH && rank !== rankOf(totalStars(scores)),
      line('expedition.newRank', rank),
    ),
  ];
  if (depth === LAST_DEPTH) {
    const told = tell(
      state,
      ...(isFirstTime
        ? [line('expedition.ending'), line('expedition.theEnd')]
        : [line('expedition.endingAgain'), line('wordless.triumph')]),
      ...score,
      ...when(!storeUnavailable, ...expeditionRecord(state.record.expedition).slice(0, 1)),
      line('expedition.moreBelow'),
    );
    return { ...told, offer: { game: 'expedition', kind: 'go-on' } };
  }
  const note = when(isFirstTime && depth < LAST_DEPTH, line('expedition.chalkedNote', depth));
  return prepend([...score, ...note], presentGear(state, known));
}

function mourn(state: State, { torches, depth, stars }: Known): Reply {
  return tell(
    state,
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
  const game = { ...played, ...result.expedition, nudged: false };
  const { known } = game;
  const { turns } = before.player;
  const state = withExpedition(withPlayer(before, { turns: turns + 1 }), game);
  const isDead = known.outcome !== null && known.outcome !== 'cleared';
  const happened = [
    ...when(command.kind === 'shoot', line('wordless.arrow')),
    ...when(command.kind === 'walk' && command.route.length > 1, line('wordless.walk')),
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
