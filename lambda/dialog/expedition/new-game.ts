import { CAMPS, startingPoints } from '../../games/expedition/depths';
import { descend, retry, start } from '../../games/expedition/descent';
import { displacedBy } from '../../games/expedition/gear';
import { TORCHES } from '../../games/expedition/state';
import type { Expedition, Gear } from '../../games/expedition/state';
import { soleNumber } from '../input';
import type { Slots } from '../input';
import { taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { recorded, withPlayer } from '../state';
import type { State } from '../state';
import { describeDepthCave, describeExpedition } from './describe';
import { campOf, phaseOf, ruleOf, twistsOf } from './phase';
import type { ExpeditionScene } from './phase';
import { goesOn } from './state';

/** A depth opens with its name, its rule and its hazards, and more briefly once it is familiar. */
function openDepth(before: State, expedition: Expedition): Reply {
  const { depth, counts, arrows, par } = expedition.known;
  const isFirstVisit = depth > before.record.expedition.deepest;
  // The count of turns also tells a touch on the last depth's picture from one on this.
  const moved = withPlayer(taught(before, 'expedition'), { turns: before.player.turns + 1 });
  const state = isFirstVisit ? recorded(moved, { kind: 'depth', depth, stars: 0 }) : moved;
  const game = { ...expedition, aim: null, throwing: false, nudged: false };
  const opening = [
    line('expedition.depthName', depth),
    ...when(isFirstVisit && CAMPS.some((camp) => camp === depth), line('expedition.campMade')),
    ...(isFirstVisit ? ruleOf(depth) : twistsOf(depth)),
    line('expedition.hazardsHere', counts, arrows),
    ...when(depth > 1 || !isFirstVisit, line('expedition.parIs', par)),
  ];
  return prepend(opening, describeDepthCave(state, game, true));
}

export function setOut({ state, newSeed }: Scene, depth: number): Reply {
  const again = line(depth === 1 ? 'expedition.setOutAgain' : 'expedition.setOutFromCamp', TORCHES);
  const opener =
    state.record.expedition.deepest === 0 ? line('expedition.premise', TORCHES) : again;
  return prepend([opener], openDepth(state, start(depth, newSeed())));
}

export function tryDepthAgain({ state, game }: ExpeditionScene): Reply {
  return prepend([line('expedition.newCaves')], openDepth(state, retry(game)));
}

export function goDown({ state, game }: ExpeditionScene, gear: Gear | null): Reply {
  const taken: Line[] = gear
    ? [
        line('expedition.gearTaken', gear, displacedBy(game.known, gear)),
        ...when(gear === 'stone', line('expedition.howToThrow')),
        line('wordless.walk'),
      ]
    : [];
  return prepend(taken, openDepth(state, descend(game, gear)));
}

/** Sets out at once, unless that would throw an expedition away. */
export function proposeExpedition(scene: Scene, depth: number): Reply {
  const { state } = scene;
  if (state.expedition === null || !goesOn(state.expedition)) return setOut(scene, depth);
  return { ...tell(state), offer: { game: 'expedition', kind: 'set-out', depth } };
}

/** Back into the expedition under way, or off on a new one. A death is never told twice. */
export function openExpedition(scene: Scene, welcome: boolean): Reply {
  const { state } = scene;
  const game = state.expedition;
  if (game === null || !goesOn(game)) {
    return prepend(when(welcome, line('welcomeAgain')), setOut(scene, campOf(state)));
  }
  const { depth, torches, outcome, counts, arrows } = game.known;
  const greeting = line('expedition.backToExpedition', depth, torches, welcome);
  if (phaseOf(game).name === 'fallen') {
    return prepend([greeting], tryDepthAgain({ ...scene, game }));
  }
  const isCleared = outcome === 'cleared';
  const hazards = [...twistsOf(depth), line('expedition.hazardsHere', counts, arrows)];
  return prepend(
    [greeting, ...when(!isCleared, ...hazards)],
    describeExpedition({ ...scene, game }),
  );
}

export function enterExpedition(scene: Scene, slots: Slots<'ExpeditionIntent'>): Reply {
  if (slots.depth.length === 0) return openExpedition(scene, false);
  const { state } = scene;
  const depth = soleNumber(slots.depth);
  const points = startingPoints(state.record.expedition.deepest);
  const game = state.expedition;
  if (game && goesOn(game) && game.known.depth === depth) return openExpedition(scene, false);
  if (depth !== null && points.includes(depth)) return proposeExpedition(scene, depth);
  const refusal = line('expedition.noSuchCamp', points.slice(1));
  return state.record.expedition.deepest === 0
    ? prepend([refusal], openExpedition(scene, false))
    : slip(state, refusal);
}
