import { dealDaily } from '../../games/wumpus/daily';
import { replay, start } from '../../games/wumpus/deal';
import type { Hunt } from '../../games/wumpus/state';
import { UNCLEAR } from '../input';
import type { Slots } from '../input';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, slip, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { withPlayer } from '../state';
import { dailyStreakOf, endedStreak, isCurrent, isDailyOpen, stillCounts } from './daily';
import { describeHunt, describeHuntCave, whereEverythingWas } from './describe';
import { phaseOf, withWumpus } from './phase';
import type { WumpusScene } from './phase';
import { usingUpDaily } from './scoring';
import { isUntouched } from './state';
import type { HuntDeal, WumpusGame } from './state';

function gameOf(hunt: Hunt, scored: boolean): WumpusGame {
  const notes = { aim: null, hinted: false, clean: false, daily: null, par: null, revealed: false };
  return { ...hunt, scored, ...notes };
}

/** A chosen seed deals what it always has, unless the player asks for quiet starts. */
export function isClassic({ state, seeded }: Scene): boolean {
  return state.player.classic ?? seeded;
}

/** `welcome` is for a player who has only opened the skill, and not asked for anything. */
export function dealHunt(scene: Scene, deal: HuntDeal, welcome = false): Reply {
  const { today } = scene;
  const last = scene.state.wumpus;
  // A take-back restores the record, but not the player's ignorance of the deal.
  const isSeen = last?.scored && (deal === 'same' || !isUntouched(last));
  const state = isSeen ? usingUpDaily({ ...scene, game: last }) : scene.state;
  const begin = (game: WumpusGame, ...opening: Line[]): Reply => {
    // A replay has been passed up, so the last hunt has no secrets left to keep.
    const spoilers =
      last && deal !== 'same' && phaseOf(last).name === 'lost' && game.daily === null;
    const chosen = deal === 'same' || deal === 'daily' ? {} : { system: deal };
    const isFirst = !hasLearned(state, 'hunt');
    // The welcome says what a smell and a draft mean, and once in a breath is enough.
    const told = isFirst && welcome ? game.known.warnings.filter((each) => each !== 'bats') : [];
    const reply = describeHuntCave(withPlayer(taught(state, 'hunt', ...told), chosen), game);
    const lines = [
      ...(spoilers ? whereEverythingWas(last) : []),
      ...opening,
      ...when(isFirst && !welcome, line('wumpus.goal', game.known.arrows)),
      ...reply.lines,
    ];
    return { ...reply, lines: [...lines, ...when(isFirst, line('wumpus.firstSteps'))] };
  };
  if (deal === 'daily') {
    const scored = isDailyOpen({ ...scene, state });
    const { par, ...hunt } = dealDaily(today);
    const opening = scored ? line('wumpus.todaysCave', par) : line('wumpus.todaysCaveAgain');
    return begin({ ...gameOf(hunt, scored), daily: today, par }, opening);
  }
  if (deal === 'same' && last) return begin(gameOf(replay(last), false), line('wumpus.sameCaves'));
  const system = deal === 'same' ? state.player.system : deal;
  const game = gameOf(start(system, scene.newSeed(), !isClassic(scene)), true);
  if (welcome && !hasLearned(state, 'hunt'))
    return begin(game, line('wumpus.welcome', game.known.arrows), line('wumpus.moreToPlay'));
  return begin(
    game,
    ...when(welcome, line('welcomeAgain')),
    system === 'dodecahedron'
      ? line('wumpus.newHunt', state.player.turns)
      : line('wumpus.newHuntIn', system),
  );
}

/** Deals at once, unless that would throw a hunt away. */
export function proposeHunt(scene: Scene, deal: HuntDeal): Reply {
  const { state } = scene;
  const game = state.wumpus;
  if (game?.known.outcome !== null) return dealHunt(scene, deal);
  const counts = game.scored && game.daily !== null && stillCounts(scene, game.daily);
  const spendsTry = counts && (deal === 'same' || !isUntouched(game));
  const stake = when(spendsTry, line('wumpus.dailyAtStake', dailyStreakOf(scene)));
  return { ...tell(state, ...stake), offer: { game: 'wumpus', kind: 'deal-hunt', deal } };
}

/** As `proposeHunt`, but an untouched hunt is nothing to lose when another kind is named. */
function chooseHunt(scene: Scene, deal: HuntDeal): Reply {
  const { wumpus } = scene.state;
  return wumpus && isUntouched(wumpus) ? dealHunt(scene, deal) : proposeHunt(scene, deal);
}

/** Which day's cave a daily under way is, and what it is still worth. */
function aboutDaily(scene: WumpusScene, day: number): Line {
  const { game } = scene;
  if (!isCurrent(scene, day))
    return line('wumpus.earlierDaily', game.scored && stillCounts(scene, day));
  if (!game.scored) return line('wumpus.todaysCaveAgain');
  return isUntouched(game) || game.par === null
    ? line('wumpus.todaysCave', game.par)
    : line('help.dailySoFar', game.known.turns, game.par);
}

/** Back into the hunt in progress, or to the replay that was on offer, or into a new hunt. */
export function openWumpus(scene: Scene, welcome: boolean): Reply {
  const { wumpus: game, playing } = scene.state;
  if (game && game !== scene.state[playing] && phaseOf(game).name === 'lost') {
    return tell(withWumpus(scene.state, game), line('wumpus.huntWasLost'));
  }
  if (game?.known.outcome !== null) return dealHunt(scene, scene.state.player.system, welcome);
  const greeting = welcome
    ? line('wumpus.welcomeBack', game.known.arrows)
    : line('wumpus.backToHunt');
  const daily = game.daily === null ? [] : [aboutDaily({ ...scene, game }, game.daily)];
  return prepend([greeting, ...daily], describeHunt({ ...scene, game }));
}

export function enterWumpus(scene: Scene, { system }: Slots<'HuntIntent'>): Reply {
  const { state, talk } = scene;
  // The menu names today's cave apart, so "the hunt" is then the other one.
  const { offer } = talk;
  const isApart =
    offer?.kind === 'which-game' || (offer?.kind === 'play' && offer.topic === 'hunt');
  const isInDaily = state.wumpus?.known.outcome === null && state.wumpus.daily !== null;
  if (system === null)
    return isApart && isInDaily ? chooseHunt(scene, state.player.system) : openWumpus(scene, false);
  if (system === UNCLEAR) return slip(state, line('wumpus.unknownSystem'), line('wumpus.systems'));
  const known = state.wumpus?.known;
  const underWay = known?.outcome === null && known.system === system;
  return prepend(
    [line('wumpus.systemTrait', system)],
    underWay ? openWumpus(scene, false) : chooseHunt(scene, system),
  );
}

export function enterDaily(before: Scene): Reply {
  const ended = endedStreak(before);
  const scene = { ...before, state: ended.state };
  const game = scene.state.wumpus;
  if (game?.known.outcome !== null || game.daily === null) {
    return prepend(ended.lines, chooseHunt(scene, 'daily'));
  }
  const about = aboutDaily({ ...scene, game }, game.daily);
  return isCurrent(scene, game.daily)
    ? prepend([...ended.lines, about], describeHunt({ ...scene, game }))
    : prepend([...ended.lines, ...when(game.known.turns > 0, about)], chooseHunt(scene, 'daily'));
}
