import { treasureIn } from '../../games/labyrinth/dungeon';
import { offsetBetween } from '../../games/labyrinth/grid';
import { reveal } from '../../games/labyrinth/reveal';
import { scoreOf } from '../../games/labyrinth/state';
import { line } from '../lines';
import { inPassing, tell } from '../reply';
import type { Reply } from '../reply';
import { distanceOf, mapInWords } from './facts';
import type { Haul } from './messages';
import { withLabyrinth } from './phase';
import type { LabyrinthScene } from './phase';
import type { LabyrinthGame } from './state';

export function haulOf({ known, secret }: LabyrinthGame): Haul {
  const carried = scoreOf(known.treasure);
  // Edited attributes can give the player more than there was.
  const total = Math.max(carried, treasureIn(secret));
  const share = carried === 0 ? 'none' : carried < total ? 'some' : 'all';
  return { carried, total, share: total === 0 ? 'no-treasure' : share };
}

export const revealedCard = (game: LabyrinthGame): Reply['card'] => ({
  title: line('labyrinth.revealedMapTitle'),
  text: mapInWords(game.known, reveal(game)),
});

/** Gives up the replay that was on offer, since there would be nothing left to find out. */
export function revealDungeon({ state, game }: LabyrinthScene): Reply {
  const { settings, position, outcome } = game.known;
  if (outcome === null) return inPassing(state, line('labyrinth.keepsItsSecrets'));
  const wayOut = distanceOf(offsetBetween(settings, position, game.secret.end));
  const haul = haulOf(game);
  const lines =
    outcome === 'won'
      ? [line('labyrinth.treasureMissed', haul.total - haul.carried, haul.total)]
      : [line('labyrinth.wayOutWas', wayOut), line('labyrinth.treasureFound', haul)];
  const revealed = withLabyrinth(state, { ...game, replayDeclined: true });
  return { ...tell(revealed, ...lines), card: revealedCard(game) };
}
