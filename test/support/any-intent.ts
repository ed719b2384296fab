import { CHOICES } from '../../lambda/dialog/choices';
import { rowOf } from '../../lambda/dialog/intents';
import type { IntentName } from '../../lambda/dialog/intents';
import type { State } from '../../lambda/dialog/state';
import { exitsOf } from '../../lambda/games/caves';
import { heardOf } from '../../lambda/games/contest/clues';
import type { Dice } from '../../lambda/games/random';
import { tableOf } from '../../lambda/games/wumpus/systems';

/** The numbers that would do something here: the exits, or in the labyrinth a shot's distance. */
function liveNumbers({ playing, wumpus, expedition, contest }: State): readonly number[] {
  switch (playing) {
    case 'wumpus':
      return wumpus ? exitsOf(tableOf(wumpus.known), wumpus.known.cave) : [];
    case 'expedition':
      return expedition?.known.exits ?? [];
    case 'contest':
      return contest ? heardOf(contest.known) : [];
    case 'labyrinth':
      return [1, 2];
  }
}

/** Slots as a recogniser that guesses might fill them, and mostly with values that would act. */
export function anySlots(dice: Dice, intent: IntentName, state: State): Record<string, string> {
  const numbers = [...liveNumbers(state), ...liveNumbers(state), 1 + dice.below(20)];
  const filled = Object.entries(rowOf(intent).slots).filter((_, at) =>
    at === 0 ? dice.below(5) > 0 : dice.below(6) === 0,
  );
  return Object.fromEntries(
    filled.map(([name, type]) => [
      name,
      type === 'AMAZON.NUMBER' ? String(dice.pick(numbers)) : dice.pick<string>(CHOICES[type]),
    ]),
  );
}
