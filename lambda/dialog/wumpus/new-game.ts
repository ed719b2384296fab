import { digest } from '../../games/random';
import { replay, start } from '../../games/wumpus/deal';
import type { Hunt } from '../../games/wumpus/state';
import { describeAim } from '../caves/describe';
import { UNCLEAR } from '../input';
import type { Slots } from '../input';
import { line } from '../lines';
import type { Line } from '../lines';
import { hasLearned, prepend, slip, taught, tell, when, withPlayer } from '../turn';
import type { Scene, Turn } from '../turn';
import { describeHuntCave, whereEverythingWas } from './narrate';
import { phaseOf, positionOf } from './phase';
import type { HuntScene } from './phase';
import { usingUpDaily } from './scoring';
import type { HuntDeal, HuntGame } from './state';

function gameOf(hunt: Hunt, scored: boolean, daily: number | null = null): HuntGame {
  return { ...hunt, aim: null, scored, hinted: false, daily, revealed: false };
}

/** `welcome` is for a player who has only opened the skill, and not asked for anything. */
export function dealHunt(scene: Scene, deal: HuntDeal, welcome = false): Turn {
  const { state, today } = scene;
  const last = state.wumpus;
  const begin = (game: HuntGame, ...opening: Line[]): Turn => {
    // A replay has been passed up, so the last hunt has no secrets left to keep.
    const spoilers =
      last && deal !== 'same' && phaseOf(last).name === 'lost' && game.daily === null;
    const chosen = deal === 'same' || deal === 'daily' ? {} : { system: deal };
    const turn = describeHuntCave(withPlayer(taught(state, 'hunt'), chosen), game);
    const isFirst = !hasLearned(state, 'hunt');
    const lines = [
      ...(spoilers ? whereEverythingWas(last) : []),
      ...opening,
      ...when(isFirst && !welcome, line('goal', game.known.arrows)),
      ...turn.lines,
    ];
    return { ...turn, lines: [...lines, ...when(isFirst, line('firstSteps'))] };
  };
  if (deal === 'daily') {
    const scored = (state.record.dailyBegun ?? -Infinity) < today;
    const hunt = start('dodecahedron', digest(`day ${today}`));
    return begin(gameOf(hunt, scored, today), line(scored ? 'todaysCave' : 'todaysCaveAgain'));
  }
  if (deal === 'same' && last) {
    const turn = begin(gameOf(replay(last), false), line('sameCaves'));
    return { ...turn, state: usingUpDaily(turn.state, last) };
  }
  const system = deal === 'same' ? state.player.system : deal;
  const game = gameOf(start(system, scene.newSeed()), true);
  if (welcome && !hasLearned(state, 'hunt')) return begin(game, line('welcome', game.known.arrows));
  return begin(
    game,
    ...when(welcome, line('welcomeAgain')),
    line('newHunt', system, state.player.turns),
  );
}

/** Deals at once, unless that would throw a hunt away. */
export function proposeHunt(scene: Scene, deal: HuntDeal): Turn {
  const { state } = scene;
  const known = state.wumpus?.known;
  if (known?.outcome !== null) return dealHunt(scene, deal);
  return { ...tell(state), offer: { game: 'wumpus', kind: 'deal-hunt', deal } };
}

/** As `proposeHunt`, but a hunt with no turn taken is nothing to lose when another kind is named. */
function chooseHunt(scene: Scene, deal: HuntDeal): Turn {
  return scene.state.wumpus?.known.turns === 0 ? dealHunt(scene, deal) : proposeHunt(scene, deal);
}

/** Where the player is, and what they had aimed so far. */
export function describeHunt({ state, game }: HuntScene): Turn {
  const turn = describeHuntCave(state, game);
  return { ...turn, lines: [...turn.lines, ...describeAim(positionOf(game))] };
}

/** Back into the hunt in progress, or into a new one: a finished game is never resumed. */
export function openHunt(scene: Scene, welcome: boolean): Turn {
  const game = scene.state.wumpus;
  if (game?.known.outcome !== null) return dealHunt(scene, scene.state.player.system, welcome);
  const greeting = welcome ? line('welcomeBack', game.known.arrows) : line('backToHunt');
  return prepend([greeting], describeHunt({ ...scene, game }));
}

export function enterHunt(scene: Scene, { system }: Slots<'HuntIntent'>): Turn {
  if (system === null) return openHunt(scene, false);
  if (system === UNCLEAR) return slip(scene.state, line('unknownSystem'), line('systems'));
  const known = scene.state.wumpus?.known;
  const underWay = known?.outcome === null && known.system === system;
  return prepend(
    [line('systemTrait', system)],
    underWay ? openHunt(scene, false) : chooseHunt(scene, system),
  );
}

export function enterDaily(scene: Scene): Turn {
  const game = scene.state.wumpus;
  return game?.daily === scene.today && game.known.outcome === null
    ? prepend([line('todaysCave')], describeHunt({ ...scene, game }))
    : chooseHunt(scene, 'daily');
}
