import { parseSession } from '../../lambda/storage/session';
import { advise } from '../../lambda/games/expedition/coach/advice';
import { start } from '../../lambda/games/expedition/descent';
import { gearOnOffer } from '../../lambda/games/expedition/gear';
import { VILLAGE_THINGS } from '../../lambda/games/expedition/things';
import { position } from '../games/expedition/fixtures';
import { createPlayer } from './player';

/** A player in a set position on the dodecahedron, who has cleared the depths above it. */
export async function atDepth(depth, changes = {}, options = {}) {
  return withExpedition(position({ depth, ...changes }), options);
}

/** A player at the start of a depth as the generator deals it. */
export const dealtDepth = (depth, seed, options = {}) =>
  withExpedition(start(depth, seed), options);

/** A player who has just cleared `depth`, and is choosing gear. The seed deals the next one, and the first `home` things are home. */
export async function belowDepth(depth, seed, home = 0) {
  const { known, secret } = position({ depth, outcome: 'cleared', visited: [1] });
  const player = await withExpedition({ known, secret: { ...secret, luck: seed } }, {});
  player.attributes.record.expedition.stars.push(1);
  player.attributes.record.expedition.home = VILLAGE_THINGS.slice(0, home);
  if (depth > 1) player.attributes.player.lessons.push('recall', 'quiet-tunnels', 'stars');
  return player;
}

async function withExpedition(expedition, options) {
  const player = createPlayer(options);
  await player.say('expedition');
  const { depth } = expedition.known;
  const scores = { deepest: depth, stars: Array(Math.min(depth - 1, 30)).fill(1) };
  player.edit({ expedition, record: { ...player.attributes.record, expedition: scores } });
  await player.say('where am I');
  return player;
}

/** What a careful player says next, a tunnel at a time, given the session attributes. */
export function carefulWords(attributes) {
  const { state, talk } = parseSession(attributes);
  const { known, aim } = state.expedition;
  if (talk.offer || aim) return 'yes';
  if (known.outcome === 'cleared') return `the ${gearOnOffer(known)[0]}`;
  if (known.outcome !== null) return 'yes';
  const { purpose, route } = advise(known);
  return purpose === 'shoot' ? `shoot ${route.join(', ')}` : `${route[0]}`;
}

/** Plays carefully until the depth ends, and gives every reply. */
export async function clearDepth(player) {
  const replies = [];
  while (player.known.outcome === null) {
    replies.push(await player.say(carefulWords(player.attributes)));
  }
  return replies;
}
