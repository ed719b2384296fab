import { exitsOf } from '../../lambda/games/caves';
import { CAVE_TABLES } from '../../lambda/games/wumpus/systems';

/** Moves the Wumpus or a pit next door, and ends the hunt on it. Such a win is a lucky one. */
export async function finish(player, how, ...first) {
  const [exit] = exitsOf(CAVE_TABLES[player.known.system], player.known.cave);
  const far = player.known.cave;
  const secret = how === 'won' ? { wumpus: exit } : { wumpus: far, pits: [exit] };
  Object.assign(player.attributes.wumpus.secret, secret, { lair: secret.wumpus });
  // Two hunts that are edited alike would pass for one deal.
  player.attributes.player.told = [];
  return player.say(...first, how === 'won' ? `shoot ${exit}` : `move to ${exit}`);
}

/** Takes every hint to the end of the game, and gives the last reply. */
export async function followHints(player) {
  let heard;
  while (player.known.outcome === null) heard = await player.say('hint', 'yes');
  return heard;
}
