import { LAST_DEPTH } from '../../games/expedition/depths';
import { gearOnOffer } from '../../games/expedition/gear';
import { isClean, rankOf, starsEarned } from '../../games/expedition/stars';
import type { Known } from '../../games/expedition/state';
import { SPOONS_IN_A_SET, thingAt } from '../../games/expedition/things';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, tell, when } from '../reply';
import type { Reply } from '../reply';
import { recorded } from '../state';
import type { State } from '../state';
import { fullPack } from './phase';
import type { ExpeditionScene } from './phase';
import { expeditionRecord, spoonsLine } from './record';
import { bestAt, stillMissing, totalStars } from './scores';
import type { ExpeditionScores } from './scores';

/** What each piece on offer is for, the first time that it is offered. */
export function presentGear(state: State, known: Known): Reply {
  const offer = gearOnOffer(known);
  const unfamiliar = offer.filter((gear) => !hasLearned(state, gear));
  return tell(
    taught(state, ...offer),
    ...unfamiliar.map((gear) => line('expedition.gearUse', gear)),
    ...fullPack(known),
  );
}

function starsWon(state: State, known: Known): Reply {
  const shortfall = isClean(known) ? null : known.aided ? 'help' : 'guess';
  const leftBehind = known.seeking ? thingAt(known.depth) : null;
  return tell(
    taught(state, 'stars'),
    line('expedition.starsWon', starsEarned(known), shortfall, leftBehind),
    ...when(!hasLearned(state, 'stars'), line('expedition.starsExplained')),
  );
}

function homecoming(before: ExpeditionScores, after: ExpeditionScores): Line[] {
  if (after.spoons > before.spoons)
    return after.spoons === SPOONS_IN_A_SET ? [line('expedition.tenthSpoon')] : spoonsLine(after);
  const thing = after.home.find((each) => !before.home.includes(each));
  if (thing === undefined) return [];
  return [
    line('expedition.thingGoesHome', thing),
    ...when(stillMissing(after).length === 0, line('expedition.lastThingHome')),
  ];
}

/** It is left to stand: the stars and the offers wait for an answer. */
function ending(state: State, isFirstTime: boolean): Reply {
  const scores = state.record.expedition;
  const missing = stillMissing(scores);
  const village =
    missing.length === 0
      ? line('expedition.villageWhole')
      : scores.home.length === 0
        ? line('expedition.villageSilent')
        : line('expedition.villagePartly', scores.home, missing);
  const scene = line(isFirstTime ? 'expedition.ending' : 'expedition.endingAgain');
  return {
    ...tell(state, scene, village, line('expedition.theEnd')),
    offer: { game: 'expedition', kind: 'count-stars' },
  };
}

export function afterTheEnding({ state, game, storeUnavailable }: ExpeditionScene): Reply {
  const stars = starsWon(state, game.known);
  const lines = [
    line('expedition.moreBelow'),
    ...stars.lines,
    ...when(!storeUnavailable, ...expeditionRecord(state.record.expedition).slice(0, 1)),
    ...when(!state.player.hard, line('expedition.hardOnOffer')),
  ];
  return { ...stars, lines, offer: { game: 'expedition', kind: 'go-on' } };
}

export function celebrate(before: State, known: Known, storeUnavailable: boolean): Reply {
  const { depth, rescued, hard } = known;
  const state = recorded(before, {
    kind: 'depth',
    depth,
    stars: starsEarned(known),
    rescued,
    hard,
  });
  const [earlier, scores] = [before.record.expedition, state.record.expedition];
  const isFirstTime = bestAt(earlier, depth) === 0;
  if (depth === LAST_DEPTH) return ending(state, isFirstTime);
  const rank = rankOf(totalStars(scores));
  const stars = starsWon(state, known);
  return prepend(
    [
      ...when(!storeUnavailable, ...homecoming(earlier, scores)),
      ...stars.lines,
      ...when(
        !storeUnavailable && rank !== rankOf(totalStars(earlier)),
        line('expedition.newRank', rank),
      ),
      ...when(isFirstTime && depth < LAST_DEPTH, line('expedition.chalkedNote', depth)),
    ],
    presentGear(stars.state, known),
  );
}
