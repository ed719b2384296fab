import { sightingsOf } from '../../games/labyrinth/coach/sightings';
import { treasureIn } from '../../games/labyrinth/dungeon';
import { offsetBetween } from '../../games/labyrinth/grid';
import { reveal } from '../../games/labyrinth/reveal';
import { scoreOf } from '../../games/labyrinth/state';
import { line } from '../lines';
import { inPassing, tell } from '../reply';
import type { Reply } from '../reply';
import type { Haul } from './messages';
import { withLabyrinth } from './phase';
import type { LabyrinthScene } from './phase';
import type { LabyrinthGame } from './state';

export function haulOf({ known, secret }: LabyrinthGame): Haul {
  const carried = scoreOf(known.treasure);
  // Edited attributes can give the player more than there was.
  return { carried, total: Math.max(carried, treasureIn(secret)) };
}

export const revealedCard = (game: LabyrinthGame): Reply['card'] => ({
  title: line('revealedMapTitle'),
  text: line('mapInWords', game.known, sightingsOf(game.known, reveal(game))),
});

/** Gives up the replay that was on offer, since there would be nothing left to find out. */
export function revealDungeon({ state, game }: LabyrinthScene): Reply {
  const { settings, position, outcome } = game.known;
  if (outcome === null) return inPassing(state, line('keepsItsSecrets'));
  const wayOut = offsetBetween(settings, position, game.secret.end);
  const lines =
    outcome === 'won'
      ? [line('treasureMissed', haulOf(game))]
      : [line('wayOutWas', wayOut), line('treasureFound', haulOf(game))];
  const revealed = withLabyrinth(state, { ...game, replayDeclined: true });
  return { ...tell(revealed, ...lines), card: revealedCard(game) };
}
