import { advise } from '../../lambda/games/expedition/coach/advice';
import { arrowPath } from '../../lambda/games/expedition/coach/routes';
import { LAST_DEPTH } from '../../lambda/games/expedition/depths';
import { descend, retry, start } from '../../lambda/games/expedition/descent';
import { step } from '../../lambda/games/expedition/rules';
import type { Expedition, Known } from '../../lambda/games/expedition/state';
import type { Dice } from '../../lambda/games/random';
import type { Bot } from './careful';

export const hintedBot: Bot = (known) => {
  const { purpose, route } = advise(known);
  return purpose === 'shoot' ? { kind: 'shoot', path: route } : { kind: 'walk', route };
};

/** Takes any tunnel, and at a smell shoots at any cave that it can as often as it walks on. */
export const wanderingBot =
  (dice: Dice): Bot =>
  (known) => {
    const exit = dice.pick(known.exits);
    const path = known.warnings.includes('smell') && dice.below(2) === 0 && arrowPath(known, exit);
    return path ? { kind: 'shoot', path } : { kind: 'walk', route: [exit] };
  };

export interface Attempt {
  /** As the level ended. */
  readonly known: Known;
  /** Tunnels walked, one by one, and shots. */
  readonly moves: number;
}

const LONGEST_LEVEL = 1_000;

function playLevel(dealt: Expedition, bot: Bot): { ended: Expedition; moves: number } {
  let ended = dealt;
  let moves = 0;
  while (ended.known.outcome === null && moves < LONGEST_LEVEL) {
    const command = bot(ended.known);
    const result = step(ended, command);
    if ('refusal' in result) throw new Error(`A bot was refused: ${result.refusal}`);
    ended = result.expedition;
    moves += command.kind === 'walk' ? command.route.length : 1;
  }
  return { ended, moves };
}

/** One expedition with no gear, until the torches are out or the depth `last` is cleared. */
export function playExpedition(
  seed: number,
  newBot: () => Bot,
  last = LAST_DEPTH,
  hard = false,
): Attempt[] {
  const attempts: Attempt[] = [];
  for (let level = start(1, seed, hard); ;) {
    const { ended, moves } = playLevel(level, newBot());
    const { outcome, depth, torches } = ended.known;
    attempts.push({ known: ended.known, moves });
    if (outcome === null || torches === 0) return attempts;
    if (outcome === 'cleared' && depth === last) return attempts;
    level = outcome === 'cleared' ? descend(ended, null, hard) : retry(ended, hard);
  }
}

export const deepestCleared = (attempts: readonly Attempt[]): number =>
  attempts.filter(({ known }) => known.outcome === 'cleared').length;
