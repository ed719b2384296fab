import { line } from './lines';
import { TIPS } from './player';
import type { Tip } from './player';
import { tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { withPlayer } from './state';
import { mayMentionDaily } from './wumpus/daily';

function isWorthOffering(tip: Tip, scene: Scene): boolean {
  const { wumpus, labyrinth, player, record } = scene.state;
  switch (tip) {
    case 'expedition':
      return record.expedition.deepest === 0;
    case 'hint':
      return wumpus?.known.outcome !== 'won' && wumpus?.hinted === false;
    case 'daily':
      return record.dailyBegun === null && mayMentionDaily(scene);
    case 'labyrinth':
      return labyrinth === null && player.dungeon === null;
    case 'systems':
      return player.system === 'dodecahedron';
    case 'notes':
    case 'record':
      return true;
  }
}

/** Mentions one thing that the player hasn't been told of and doesn't seem to have found. */
export function offerTip(scene: Scene, among: readonly Tip[] = TIPS): Reply {
  const { state, now } = scene;
  const { tips } = state.player;
  const tip = among.find((each) => !tips.includes(each) && isWorthOffering(each, scene));
  if (tip === undefined) return tell(state);
  const told = { tips: [...tips, tip], ...(tip === 'daily' && { dailyMentioned: now }) };
  return tell(withPlayer(state, told), line('tip', tip));
}
