import { readFileSync } from 'node:fs';
import { mustFindOwnPath } from '../../lambda/dialog/expedition/phase';
import type { GameName, State } from '../../lambda/dialog/state';
import { advise as adviseParty } from '../../lambda/games/contest/advice';
import { advise } from '../../lambda/games/expedition/coach/advice';
import { LAST_DEPTH } from '../../lambda/games/expedition/depths';
import { safeExits, winningShot } from '../support/cheating-player';
import { carefulWords } from '../support/expedition';
import { nextCommand } from '../support/labyrinth-solver';
import type { Player } from './browsing';
import { ARROW_KEYS, keysFor } from './positions';
import { savingTo, scratchSave } from './serving';

/** One step, by keys, and by the buttons to click: on the map if the name begins with "map". */
interface Step {
  keys: string[];
  clicks: string[];
}

const moveTo = (cave: number): Step => ({
  keys: keysFor(cave),
  clicks: [`map Move to cave ${cave}`],
});

const shootThrough = (path: readonly number[]): Step[] => [
  { keys: ['s'], clicks: ['Aim'] },
  ...path.map((cave) => ({ keys: keysFor(cave), clicks: [`map Aim at cave ${cave}`] })),
  { keys: ['f'], clicks: ['Fire'] },
];

/** What a player who reads the secrets does next, or nothing once the game is over. */
const NEXT_STEPS: Record<GameName, (state: State) => Step[]> = {
  wumpus({ wumpus: hunt }) {
    if (hunt!.known.outcome !== null) return [];
    const [exit] = safeExits(hunt!);
    return exit && hunt!.known.turns === 0 ? [moveTo(exit)] : shootThrough(winningShot(hunt!));
  },
  expedition({ expedition }) {
    const { known } = expedition!;
    if (known.outcome !== null) return [];
    const { purpose, route } = advise(known);
    if (purpose !== 'shoot') return [moveTo(route[0]!)];
    return shootThrough(mustFindOwnPath(known) ? route : route.slice(-1));
  },
  labyrinth({ labyrinth }) {
    if (labyrinth!.known.outcome !== null) return [];
    const command = nextCommand(labyrinth!);
    if (command.kind === 'move') {
      return [{ keys: [ARROW_KEYS[command.direction]], clicks: [`map Go ${command.direction}`] }];
    }
    if (command.kind !== 'shoot') return [{ keys: ['p', 'e'], clicks: ['Pick up everything'] }];
    const { direction } = command;
    const clicks = ['Aim', `Aim ${direction}`, 'Fire 1 cave away'];
    return [{ keys: ['s', ARROW_KEYS[direction], 'Enter'], clicks }];
  },
  contest({ contest }) {
    const { known } = contest!;
    if (known.outcome !== null) return [];
    if (known.asking === 'next-round') return [{ keys: ['y'], clicks: ['Yes'] }];
    const advice = adviseParty(known)!;
    if (advice.kind === 'pass') return [{ keys: ['p'], clicks: ['Pass'] }];
    if (advice.kind !== 'shoot') return [moveTo(advice.cave)];
    const shot = { keys: keysFor(advice.cave), clicks: [`map Shoot into cave ${advice.cave}`] };
    return known.asking === 'shot' ? [shot] : [{ keys: ['s'], clicks: ['Aim'] }, shot];
  },
};

/** A save in which a careful player has come down to the last depth, and is about to end it. */
export async function saveAtTheBottom() {
  const path = scratchSave();
  const { device } = savingTo(path, 1);
  await device.send('ExpeditionIntent');
  const isNearlyDone = ({ known } = (device.attributes() as unknown as State).expedition!) =>
    known.depth === LAST_DEPTH && known.escapes === 0;
  while (!isNearlyDone()) await device.say(carefulWords(device.attributes()));
  return readFileSync(path, 'utf8');
}

export const INPUTS = ['mouse', 'keyboard', 'touch'] as const;
const MOST_ROUNDS = 80;

/** Plays the game on show to its end. Whether a click is a tap is up to the player's screen. */
export async function playOut(
  player: Player,
  input: (typeof INPUTS)[number],
  stateNow: () => State | Promise<State>,
) {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const state = await stateNow();
    const steps = NEXT_STEPS[state.playing](state);
    if (steps.length === 0) return state;
    for (const { keys, clicks } of steps) {
      if (input === 'keyboard') await player.press(...keys);
      for (const name of input === 'keyboard' ? [] : clicks) {
        await (name.startsWith('map ') ? player.clickMap(name.slice(4)) : player.click(name));
      }
    }
  }
  throw new Error(`The game didn't end. The last reply: ${await player.lastReply()}`);
}
