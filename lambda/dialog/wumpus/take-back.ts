import { noteFall, noteSighting, sense } from '../../games/wumpus/memory';
import type { Known } from '../../games/wumpus/state';
import type { Restored } from '../game-dialog';
import { line } from '../lines';
import { when } from '../reply';
import type { WumpusGame } from './state';

/** Whether the turn cost a life or an arrow, or woke him. */
function didHarm(before: WumpusGame, { known, secret }: WumpusGame): boolean {
  const isAwake =
    secret.wumpus !== before.secret.wumpus || known.naps.length !== before.known.naps.length;
  return known.outcome !== null || known.arrows < before.known.arrows || isAwake;
}

/** The notebook keeps what the player walked into, so that no hint leads there again. */
function withWhatWasMet({ known, secret }: WumpusGame, after: Known): Known {
  if (after.cave === secret.wumpus) return noteSighting(known, after.cave);
  return after.outcome === 'fell' ? noteFall(known, after.cave) : known;
}

export function takeBack(before: WumpusGame, after: WumpusGame): Restored<WumpusGame> {
  const steps = after.known.turns - before.known.turns;
  if (steps <= 0) {
    // A hint can't be unheard.
    const lines = when(
      after.hinted && !before.hinted && before.scored,
      line('wumpusCoach.hintedWinsApart'),
    );
    return { game: { ...before, hinted: before.hinted || after.hinted }, lines };
  }
  if (didHarm(before, after)) {
    const lines = when(before.scored && !before.hinted, line('wumpusCoach.helpedByTakeBack'));
    return { game: { ...before, known: withWhatWasMet(before, after.known), hinted: true }, lines };
  }
  // The way back counts too, or a take-back would be a cheaper look round than walking.
  const { cave, previous } = before.known;
  const known = { ...after.known, cave, previous, turns: after.known.turns + steps };
  return { game: { ...before, ...sense({ known, secret: before.secret }) } };
}
