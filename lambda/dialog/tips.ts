import { hasOthers } from './household';
import { line } from './lines';
import type { Tip } from './player';
import { prepend, tell } from './reply';
import type { Reply } from './reply';
import type { Scene } from './scene';
import { isLost, isUnderWay, withPlayer } from './state';
import type { GameName } from './state';
import { mayMentionDaily } from './wumpus/daily';

/** For the reveal, which a player hears who has turned down a replay. */
const AT_A_REVEAL: readonly Tip[] = ['hint', 'notes', 'daily', 'labyrinth', 'record', 'systems'];
/** A walk can end a dungeon with so much to tell that there is no room for more. */
const MOST_LINES_OF_A_WALK = 3;

/** Whoever lost or guessed is sent where nobody has to guess, and whoever reasoned to the day's puzzle. */
function afterAHunt({ state }: Reply): readonly Tip[] {
  if (isLost(state)) return ['expedition'];
  const isSharp = state.wumpus?.clean === true && !state.wumpus.hinted;
  const games: Tip[] = isSharp ? ['daily', 'expedition'] : ['expedition', 'daily'];
  return ['contest', ...games, 'labyrinth', ...(state.wumpus?.daily ? [] : AT_A_REVEAL)];
}

/** What suits a player who has just finished each game, best first. */
const NEXT: Readonly<Record<GameName, (reply: Reply) => readonly Tip[]>> = {
  wumpus: afterAHunt,
  labyrinth: ({ lines }) =>
    lines.length > MOST_LINES_OF_A_WALK ? [] : ['expedition', 'contest', 'daily'],
  expedition: () => ['labyrinth', 'contest', 'daily'],
  contest: () => ['daily', 'expedition', 'labyrinth'],
};

function isWorthOffering(tip: Tip, scene: Scene): boolean {
  const { wumpus, labyrinth, contest, contestWins, player, record } = scene.state;
  switch (tip) {
    case 'expedition':
      return record.expedition.deepest === 0;
    case 'hint':
      return wumpus?.known.outcome !== 'won' && wumpus?.hinted === false;
    case 'daily':
      return record.dailyBegun === null && mayMentionDaily(scene);
    case 'labyrinth':
      return labyrinth === null && player.dungeon === null;
    case 'contest':
      return hasOthers(scene.others) && contest === null && contestWins.length === 0;
    case 'systems':
      return player.system === 'dodecahedron';
    case 'notes':
    case 'record':
      return true;
  }
}

/** Mentions one thing that the player hasn't been told of and doesn't seem to have found. */
export function offerTip(scene: Scene, among: readonly Tip[] = AT_A_REVEAL): Reply {
  const { state, now } = scene;
  const { tips } = state.player;
  const tip = among.find((each) => !tips.includes(each) && isWorthOffering(each, scene));
  if (tip === undefined) return tell(state);
  const told = { tips: [...tips, tip], ...(tip === 'daily' && { dailyMentioned: now }) };
  return tell(withPlayer(state, told), line('tip', tip));
}

/** If the reply finishes a game, it ends by offering the next. The game's own question still stands. */
export function withNextGame(scene: Scene, reply: Reply): Reply {
  const [before, { state }] = [scene.state, reply];
  const isSameGame = state.playing === before.playing && state.hunter === before.hunter;
  const hasFinished = isUnderWay(before, before.playing) && !isUnderWay(state, state.playing);
  if (!isSameGame || !hasFinished || reply.ending || reply.tookBack) return reply;
  const tip = offerTip({ ...scene, state }, NEXT[state.playing](reply));
  return { ...reply, ...prepend(reply.lines, tip) };
}
