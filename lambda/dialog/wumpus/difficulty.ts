import type { CaveSystem } from '../../games/wumpus/systems';
import { line } from '../lines';
import type { Line } from '../lines';
import type { Player } from '../player';
import { prepend, tell } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { withPlayer } from '../state';
import { dealHunt, describeHunt, isClassic } from './new-game';
import { isUntouched } from './state';

/** From the easiest, by how often taking every hint wins. The Mobius strip ties with the first. */
const BY_DIFFICULTY: readonly CaveSystem[] = [
  'dodecahedron',
  'torus',
  'lattice',
  'beads',
  'dendrite',
];

export function tellHuntSettings(scene: Scene): Reply {
  return tell(scene.state, line('huntSettings', scene.state.player.system, isClassic(scene)));
}

/** Where the player is, in case these were the first words of the session. */
function bearings(scene: Scene): Reply {
  const game = scene.state.wumpus;
  return game?.known.outcome === null ? describeHunt({ ...scene, game }) : tell(scene.state);
}

/** The change applies at once if that throws nothing away, and otherwise from the next hunt. */
function change(before: Scene, settings: Partial<Player>, news: Line): Reply {
  const state = withPlayer(before.state, settings);
  const scene = { ...before, state };
  const { wumpus, player } = state;
  const isSpare = wumpus === null || (isUntouched(wumpus) && wumpus.scored && !wumpus.daily);
  return isSpare
    ? prepend([news], dealHunt(scene, player.system))
    : prepend([news, line('fromNextHunt')], bearings(scene));
}

export function chooseRules(scene: Scene, classic: boolean): Reply {
  return change(scene, { classic }, line('huntRulesChosen', classic));
}

/** Harder is the classic rules and then harder caves. Easier undoes the same steps. */
export function shiftDifficulty(scene: Scene, harder: boolean): Reply {
  const classic = isClassic(scene);
  if (harder && !classic) return chooseRules(scene, true);
  const rank = Math.max(0, BY_DIFFICULTY.indexOf(scene.state.player.system));
  const system = BY_DIFFICULTY[rank + (harder ? 1 : -1)];
  if (system !== undefined) return change(scene, { system }, line('cavesShifted', system, harder));
  if (!harder && classic) return chooseRules(scene, false);

  return prepend([line(harder ? 'hardestHunt' : 'easiestHunt')], bearings(scene));
}
