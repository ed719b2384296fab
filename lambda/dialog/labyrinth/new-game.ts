import { PRESETS } from '../../games/labyrinth/settings';
import { restart, start } from '../../games/labyrinth/start';
import type { Labyrinth, Settings } from '../../games/labyrinth/state';
import { hasLearned, taught } from '../lessons';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, tell, when } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { withPlayer } from '../state';
import type { State } from '../state';
import { describeDungeon, lookAround } from './describe';
import { phaseOf, withLabyrinth } from './phase';

export const nextSettings = ({ player }: State): Settings => player.dungeon ?? PRESETS.small;

function begin(state: State, labyrinth: Labyrinth, scored: boolean, opening: Line[]): Reply {
  const game = { ...labyrinth, aim: null, scored, helped: false, replayDeclined: false };
  const isFirst = !hasLearned(state, 'labyrinth');
  const reply = lookAround(isFirst ? taught(state, 'labyrinth', 'explore') : state, game);
  return {
    ...reply,
    lines: [...opening, ...reply.lines, ...when(isFirst, line('labyrinth.firstDungeonSteps'))],
  };
}

export function dealDungeon(scene: Scene, deal: 'same' | 'new', ...summary: Line[]): Reply {
  const { state } = scene;
  if (deal === 'same' && state.labyrinth) {
    return begin(state, restart(state.labyrinth), false, [line('labyrinth.sameDungeon')]);
  }
  const dungeon = nextSettings(state);
  const started = start(dungeon, scene.newSeed());
  if ('problem' in started) {
    // Only edited attributes hold settings that were never checked.
    const fallback = { ...scene, state: withPlayer(state, { dungeon: null }) };
    return prepend([line('labyrinth.badSetting', started.problem)], dealDungeon(fallback, 'new'));
  }
  const greeting = hasLearned(state, 'labyrinth')
    ? line('labyrinth.newDungeon', state.player.turns)
    : line('labyrinth.welcomeToLabyrinth');
  return begin(withPlayer(state, { dungeon }), started.labyrinth, true, [greeting, ...summary]);
}

/** Deals at once, unless that would throw a dungeon away. */
export function proposeDungeon(scene: Scene, deal: 'same' | 'new'): Reply {
  if (scene.state.labyrinth?.known.outcome !== null) return dealDungeon(scene, deal);
  return { ...tell(scene.state), offer: { game: 'labyrinth', kind: 'deal-dungeon', deal } };
}

/** Back into the dungeon in progress, or to the replay that was on offer, or into a new dungeon. */
export function openLabyrinth(scene: Scene, welcome: boolean): Reply {
  const { labyrinth: game, playing } = scene.state;
  if (game && game !== scene.state[playing] && phaseOf(game).name === 'dead') {
    return tell(withLabyrinth(scene.state, game), line('labyrinth.dungeonWasLost'));
  }
  if (game?.known.outcome !== null) {
    const returning = welcome && hasLearned(scene.state, 'labyrinth');
    return prepend(when(returning, line('welcomeAgain')), dealDungeon(scene, 'new'));
  }
  const greeting = line(welcome ? 'labyrinth.welcomeBackToLabyrinth' : 'labyrinth.backToLabyrinth');
  return prepend([greeting], describeDungeon({ ...scene, game }));
}
