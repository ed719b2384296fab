import { CHOICES } from '../lambda/dialog/choices';
import type { State } from '../lambda/dialog/state';
import { createDice, type Dice } from '../lambda/games/random';
import type { Device } from '../simulator/device';
import { type Container, startContainer } from '../test/support/built-lambda';
import { createEcho, exits, safeExits } from '../test/support/cheating-player';
import { type Figure, percentile } from './figure';

const WARM_UP_VISITS = 20;
const VISITS = 200;
const TURNS_A_VISIT = 50;
const MOST_ON_A_SPEAKER = 1;
const MOST_ON_A_SCREEN = 5;
/** A hint searches, and has a budget of its own. */
const MOST_FOR_A_HINT = 20;

interface Timing {
  readonly milliseconds: number;
  readonly isHint: boolean;
}

const QUESTIONS = [
  'HintIntent',
  'HintIntent',
  'NotesIntent',
  'LookIntent',
  'ArrowsIntent',
  'StatsIntent',
  'AMAZON.HelpIntent',
  'AMAZON.RepeatIntent',
  'AMAZON.FallbackIntent',
];

/** Mostly moves, with shots, hints and questions among them, and a new game after each ending. */
function takeTurn(dice: Dice, echo: Device): Promise<unknown> {
  const state = echo.attributes() as unknown as State;
  const { playing, wumpus, expedition } = state;
  const isOver = state[playing]?.known.outcome !== null;
  if (isOver)
    return echo.send(playing === 'expedition' ? 'AMAZON.YesIntent' : 'AMAZON.StartOverIntent');
  const roll = dice.below(20);
  if (roll < 6) return echo.send(dice.pick(QUESTIONS));

  if (playing === 'expedition' && expedition) {
    if (expedition.aim) return echo.send('AMAZON.YesIntent');
    const cave = String(dice.pick(expedition.known.exits));
    return roll === 6
      ? echo.send('ShootIntent', { caveOne: cave })
      : echo.send('MoveIntent', { cave });
  }
  if (playing === 'wumpus' && wumpus) {
    const anyExit = String(dice.pick(exits(wumpus)));
    if (roll === 6) return echo.send('ShootIntent', { caveOne: anyExit });
    const safe = safeExits(wumpus);
    const isCareless = roll === 7 || safe.length === 0;
    return echo.send('MoveIntent', { cave: isCareless ? anyExit : String(dice.pick(safe)) });
  }
  const direction = dice.pick(CHOICES.DIRECTION);
  if (roll === 6) return echo.send('ShootDirectionIntent', { direction, distance: '1' });
  if (roll === 7) return echo.send('PickUpIntent');
  return echo.send('DirectionIntent', { direction });
}

/** One session: a quarter each are in the labyrinth and the expedition. Gives each turn's time. */
async function visit(dice: Dice, lambda: Container, hasScreen: boolean): Promise<Timing[]> {
  const times: Timing[] = [];
  const echo = createEcho({
    screen: hasScreen ? { aplVersion: '2024.3' } : undefined,
    async handler(event) {
      const { response, milliseconds } = await lambda.invoke(event);
      const { request } = event;
      const isHint = request.type === 'IntentRequest' && request.intent.name === 'HintIntent';
      times.push({ milliseconds, isHint });
      return response;
    },
  });
  const game = dice.below(4);
  if (game === 0) await echo.send('LabyrinthIntent', { size: dice.pick(CHOICES.SIZE) });
  else if (game === 1) await echo.send('ExpeditionIntent');
  else if (dice.below(3) > 0) await echo.launch();
  else await echo.send('HuntIntent', { system: dice.pick(CHOICES.CAVE_SYSTEM) });
  while (times.length < TURNS_A_VISIT) await takeTurn(dice, echo);
  return times;
}

async function measureOn(device: string, hasScreen: boolean): Promise<Figure[]> {
  const dice = createDice(1);
  const lambda = startContainer();
  const visits: Timing[][] = [];
  try {
    while (visits.length < WARM_UP_VISITS + VISITS)
      visits.push(await visit(dice, lambda, hasScreen));
  } catch (error) {
    throw new Error(`Play stopped. The skill logged: ${await lambda.stop()}`, { cause: error });
  }
  const log = await lambda.stop();
  if (log) throw new Error(`The skill logged: ${log}`);

  const turns = visits.slice(WARM_UP_VISITS).flat();
  const figure = (what: string, isHint: boolean, most: number): Figure => {
    const times = turns.filter((turn) => turn.isHint === isHint).map((turn) => turn.milliseconds);
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.99)];
    return {
      name: `A warm ${what} on ${device}, no table`,
      value: `median ${median.toFixed(2)} ms, 99th percentile ${slow.toFixed(2)} ms`,
      target: { text: `99th percentile under ${most} ms`, met: slow < most },
    };
  };
  const most = hasScreen ? MOST_ON_A_SCREEN : MOST_ON_A_SPEAKER;
  return [figure('turn', false, most), figure('hint', true, MOST_FOR_A_HINT)];
}

export async function measure(): Promise<Figure[]> {
  return [...(await measureOn('a speaker', false)), ...(await measureOn('a screen', true))];
}
