import { routesFrom } from '../../games/expedition/coach/routes';
import { hazardIn } from '../../games/levels/hazards';
import { noteContents, sense } from '../../games/expedition/memory';
import { isClean } from '../../games/expedition/stars';
import type { Known } from '../../games/expedition/state';
import type { Restored } from '../game-dialog';
import { isSameJson } from '../json';
import { line } from '../lines';
import { when } from '../reply';
import type { ExpeditionGame } from './state';

const belongings = ({ outcome, arrows, gear }: Known): unknown => [outcome, arrows, gear];

export function takeBack(before: ExpeditionGame, after: ExpeditionGame): Restored<ExpeditionGame> {
  const { known, secret } = before;
  const isSameDepth = known.outcome === null && isSameJson(secret.map, after.secret.map);
  if (!isSameDepth) return { game: before };
  if (!isSameJson(belongings(known), belongings(after.known))) {
    const lines = when(isClean(known), line('expedition.helpedByTakeBack'));
    // What a stone, a rope or a death has shown stays known.
    const shown = [...after.known.probed, after.known.cave].filter((cave) =>
      hazardIn(secret, cave),
    );
    const wiser = shown.reduce(
      (rest, cave) => noteContents(rest, cave, hazardIn(secret, cave)),
      known,
    );
    return { game: { ...before, known: { ...wiser, aided: true } }, lines };
  }
  const { probed, found, aided, guessed, rescued } = after.known;
  const { cave, previous, flight } = known;
  // The far side of a chasm is heard again on crossing, and no way leads there until then.
  const kept = routesFrom(after.known).has(cave)
    ? after.known
    : { ...known, probed, found, guessed };
  // The thing goes back to its cave, which the player must enter again.
  const heard =
    rescued && secret.thing !== null
      ? { ...noteContents(known, secret.thing, null), thingShown: secret.thing, guessed }
      : kept;
  const game = { ...before, ...sense({ known: { ...heard, cave, previous, flight }, secret }) };
  // A hint can't be unheard.
  return { game, lines: when(aided && isClean(known), line('expedition.costsAStar')) };
}
