import { expeditionRecord } from './expedition/record';
import { labyrinthRecord } from './labyrinth/record';
import { line } from './lines';
import type { Line } from './lines';
import { tell, when } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { GAME_NAMES, HUNTERS } from './state';
import type { GameName } from './state';
import { wumpusRecord } from './wumpus/record';

/** These stand apart from each game's dialog, so that telling the record loads no game. */
const RECORDS: Readonly<Record<GameName, (scene: Scene, isPlaying: boolean) => Line[]>> = {
  wumpus: wumpusRecord,
  labyrinth: labyrinthRecord,
  expedition: ({ state }) => expeditionRecord(state.record.expedition),
  contest: ({ state: { hunter, contestWins } }, isPlaying) => {
    const wins = contestWins[HUNTERS.indexOf(hunter)] ?? 0;
    return when(isPlaying || wins > 0, line('contest.record', hunter, wins));
  },
};

/** The game being played comes first. */
export function tellRecord(scene: Scene): Reply {
  const { state, storeUnavailable } = scene;
  if (storeUnavailable) return tell(state, line('recordOutOfReach'));
  const games = [...new Set([state.playing, ...GAME_NAMES])];
  return tell(state, ...games.flatMap((name, at) => RECORDS[name](scene, at === 0)));
}
