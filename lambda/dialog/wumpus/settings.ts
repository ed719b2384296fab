import type { CaveSystem } from '../../games/wumpus/systems';
import type { EntryScene } from '../game-dialog';
import { line } from '../lines';
import type { Line } from '../lines';
import { prepend, tell } from '../reply';
import type { Reply } from '../reply';
import type { Scene } from '../scene';
import { withPlayer } from '../state';
import { describeHunt } from './describe';
import { dealHunt, isClassic } from './new-game';
import { isUntouched } from './state';
import type { WumpusSettings } from './state';

/** From the easiest, by how often taking every hint wins. The Mobius strip ties with the first. */
const BY_DIFFICULTY: readonly CaveSystem[] = [
  'dodecahedron',
  'torus',
  'lattice',
  'beads',
  'dendrite',
];

export function tellSettings(scene: Scene): Reply {
  return tell(
    scene.state,
    line('wumpus.huntSettings', scene.state.player.system, isClassic(scene)),
  );
}

/** Where the player is, in case these were the first words of the session. */
function bearings(scene: Scene): Reply {
  const game = scene.state.wumpus;
  return game?.known.outcome === null ? describeHunt({ ...scene, game }) : tell(scene.state);
}

/** The change applies at once if that throws nothing away, and otherwise from the next hunt. */
function change(before: Scene, settings: Partial<WumpusSettings>, news: Line): Reply {
  const state = withPlayer(before.state, settings);
  const scene = { ...before, state };
  const { wumpus, player } = state;
  const isSpare = wumpus === null || (isUntouched(wumpus) && wumpus.scored && !wumpus.daily);
  if (isSpare) return prepend([news], dealHunt(scene, player.system));
  const reply = prepend([news, line('wumpus.fromNextHunt')], bearings(scene));
  // If the question that stands is whether to begin the next hunt, that hunt follows the change.
  const { offer } = scene.talk;
  const isOffered = offer?.kind === 'deal-hunt' && offer.deal === before.state.player.system;
  return isOffered ? { ...reply, offer: { ...offer, deal: player.system } } : reply;
}

function changeRules(scene: Scene, classic: boolean): Reply {
  return change(scene, { classic }, line('wumpus.huntRulesChosen', classic));
}

export function chooseRules(scene: EntryScene, classic: boolean): Reply {
  if (scene.isPlaying) return changeRules(scene, classic);
  const here = scene.describePlaying(withPlayer(scene.state, { classic }));
  return prepend([line('wumpus.huntRulesChosen', classic), line('wumpus.fromNextHunt')], here);
}

/** Harder is the classic rules and then harder caves. Easier undoes the same steps. */
export function shiftDifficulty(scene: Scene, harder: boolean): Reply {
  const classic = isClassic(scene);
  if (harder && !classic) return changeRules(scene, true);
  const rank = Math.max(0, BY_DIFFICULTY.indexOf(scene.state.player.system));
  const system = BY_DIFFICULTY[rank + (harder ? 1 : -1)];
  if (system !== undefined)
    return change(scene, { system }, line('wumpus.cavesShifted', system, harder));
  if (!harder && classic) return changeRules(scene, false);

  return prepend([line(harder ? 'wumpus.hardestHunt' : 'wumpus.easiestHunt')], bearings(scene));
}
