import { advise } from '../../lambda/games/contest/advice';
import { parseSession } from '../../lambda/storage/session';
import { DODECAHEDRON } from '../games/expedition/fixtures';
import { createPlayer } from './player';

/** A party in cave 1 of the dodecahedron. Unless it says otherwise, every hazard is far away. */
export async function inContest(changes = {}, options = {}) {
  const { wumpuses = [20], pits = [19], bats = [16], gems = [0, 0], ...known } = changes;
  const player = createPlayer(options);
  await player.say(`${gems.length} of us want to play`);
  const counts = { wumpuses: 1, pits: 1, bats: 1 };
  player.edit({
    contest: {
      known: { round: 1, turn: 0, asking: 'step', cave: 1, gems, counts, ...known },
      secret: { wumpuses, pits, bats, map: DODECAHEDRON },
    },
  });
  await player.say('where are we');
  return player;
}

/** What a careful hunter says next, given the session attributes. */
export function adviceInWords(attributes) {
  const { known } = parseSession(attributes).state.contest;
  if (known.asking === 'next-round') return 'yes';
  const { kind, cave } = advise(known);
  return { pass: 'pass', shoot: `shoot ${cave}` }[kind] ?? `${cave}`;
}
