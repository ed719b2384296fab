import { CAMPS, startingPoints } from '../../games/expedition/depths';
import { descend, retry, start } from '../../games/expedition/descent';
import { displacedBy } from '../../games/expedition/gear';
import { TORCHES } from '../../games/expedition/state';
import type { Expedition, Gear } from '../../games/expedition/state';
import { thingAt } from '../../games/expedition/things';
import { soleNumber } from '../input';
import type { Slots } from '../input';
import { taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { recorded, withPlayer } from '../state';
import { describeDepthCave, describeExpedition } from './describe';
import { layOutClues } from './open-clues';
import { campOf, phaseOf, ruleOf, twistsOf } from './phase';
import type { ExpeditionScene } from './phase';
import { goesOn, hourAt } from './state';
import type { ExpeditionGame } from './state';

/** After a break of this long, the welcome has a recap. */
const LONG_BREAK_HOURS = 24;

/** A depth opens with its name, its rule and its hazards, and more briefly once it is familiar. */
function openDepth({ state: before, now }: Scene, expedition: Expedition): Reply {
  const { depth, counts, arrows, hard } = expedition.known;
  const thing = thingAt(depth);
  const isHome = before.record.expedition.home.some((each) => each === thing);
  const isFirstVisit = depth > before.record.expedition.deepest;
  // The count of turns also tells a touch on the last depth's picture from one on this.
  const moved = withPlayer(taught(before, 'expedition'), { turns: before.player.turns + 1 });
  const state = isFirstVisit ? recorded(moved, { kind: 'depth', depth, stars: 0 }) : moved;
  const game = {
    ...expedition,
    aim: null,
    throwing: false,
    nudged: false,
    playedHour: hourAt(now),
  };
  const opening = [
    line('expedition.depthName', depth),
    ...when(hard, line('expedition.hardDepth')),
    ...when(isFirstVisit && CAMPS.some((camp) => camp === depth), line('expedition.campMade')),
    ...(isFirstVisit ? ruleOf(depth) : twistsOf(depth)),
    line('expedition.hazardsHere', counts, arrows),
    line('expedition.thingIsHere', thing, isHome),
  ];
  return prepend(opening, describeDepthCave(state, game, expedition.known));
}

export function setOut(scene: Scene, depth: number): Reply {
  const { state, newSeed } = scene;
  const again = line(depth === 1 ? 'expedition.setOutAgain' : 'expedition.setOutFromCamp', TORCHES);
  const opener =
    state.record.expedition.deepest === 0 ? line('expedition.premise', TORCHES) : again;
  return prepend([opener], openDepth(scene, start(depth, newSeed(), state.player.hard)));
}

export function tryDepthAgain(scene: ExpeditionScene): Reply {
  const dealt = retry(scene.game, scene.state.player.hard);
  return prepend([line('expedition.newCaves')], openDepth(scene, dealt));
}

export function goDown(scene: ExpeditionScene, gear: Gear | null): Reply {
  const { state, game } = scene;
  const taken: Line[] = gear
    ? [
        line('expedition.gearTaken', gear, displacedBy(game.known, gear)),
        ...when(gear === 'stone', line('expedition.howToThrow')),
        line('wordless.walk'),
      ]
    : [];
  return prepend(taken, openDepth(scene, descend(game, gear, state.player.hard)));
}

/** Sets out at once, unless that would throw an expedition away. */
export function proposeExpedition(scene: Scene, depth: number): Reply {
  const { state } = scene;
  if (state.expedition === null || !goesOn(state.expedition)) return setOut(scene, depth);
  return { ...tell(state), offer: { game: 'expedition', kind: 'set-out', depth } };
}

export function whatIsAtStake({ state }: Scene, { known }: ExpeditionGame): Line[] {
  const thing = thingAt(known.depth);
  const isLive = known.outcome === null;
  return [
    line('expedition.storySoFar', thing === 'spoon'),
    line('expedition.thingsHome', state.record.expedition.home.length),
    ...when(isLive && known.seeking, line('expedition.thingIsHere', thing, false)),
    ...when(isLive && known.rescued, line('expedition.thingInHand', thing)),
  ];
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
  const here = describeExpedition({ ...scene, game });
  const isLongBreak = hourAt(scene.now) - game.playedHour >= LONG_BREAK_HOURS;
  const atStake = when(isLongBreak, ...whatIsAtStake(scene, game));
  if (outcome === 'cleared') return prepend([greeting, ...atStake], here);
  const isLaidOut = here.lines.some(({ id }) => id === 'expedition.hazardsLeft');
  const situation =
    isLongBreak && !isLaidOut
      ? layOutClues(game.known)
      : [line('expedition.hazardsHere', counts, arrows)];
  const twists = twistsOf(depth).filter(({ id }) => !situation.some((each) => each.id === id));
  return prepend([greeting, ...atStake, ...twists, ...situation], here);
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
