import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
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
/** Multiples of the reference skill's time. */
const MOST_ON_A_SPEAKER = 10;
const MOST_ON_A_SCREEN = 25;
/** A hint searches, and has a budget of its own. */
const MOST_FOR_A_HINT = 100;

interface Timing {
  readonly milliseconds: number;
  /** The reference skill's milliseconds for the same request. */
  readonly reference: number;
  readonly isHint: boolean;
}

interface Skills {
  readonly lambda: Container;
  readonly reference: Container;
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
async function visit(dice: Dice, skills: Skills, hasScreen: boolean): Promise<Timing[]> {
  const times: Timing[] = [];
  const echo = createEcho({
    screen: hasScreen ? { aplVersion: '2024.3' } : undefined,
    async handler(event) {
      const { response, milliseconds } = await skills.lambda.invoke(event);
      const reference = (await skills.reference.invoke(event)).milliseconds;
      const { request } = event;
      const isHint = request.type === 'IntentRequest' && request.intent.name === 'HintIntent';
      times.push({ milliseconds, reference, isHint });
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

const spread = (times: readonly number[]): string =>
  `median ${percentile(times, 0.5).toFixed(3)} ms, 99th percentile ${percentile(times, 0.99).toFixed(3)} ms`;

function startReference(): Container {
  const code = mkdtempSync(join(tmpdir(), 'wumpus-reference-'));
  buildSync({
    entryPoints: [join(__dirname, 'reference-skill.ts')],
    outfile: join(code, 'index.js'),
    bundle: true,
    platform: 'node',
  });
  const container = startContainer({}, 'index.handler', { code });
  rmSync(code, { recursive: true });
  return container;
}

async function measureOn(device: string, hasScreen: boolean): Promise<Figure[]> {
  const dice = createDice(1);
  const lambda = startContainer({ AWS_LAMBDA_FUNCTION_NAME: 'skill' });
  const reference = startReference();
  const visits: Timing[][] = [];
  try {
    while (visits.length < WARM_UP_VISITS + VISITS)
      visits.push(await visit(dice, { lambda, reference }, hasScreen));
  } catch (error) {
    throw new Error(`Play stopped. The skill logged: ${await lambda.stop()}`, { cause: error });
  } finally {
    await reference.stop();
  }
  const log = (await lambda.stop()).replace(/^{"event":"turn".*\n/gm, '');
  if (log) throw new Error(`The skill logged: ${log}`);

  const turns = visits.slice(WARM_UP_VISITS).flat();
  const references = turns.map((turn) => turn.reference);
  const unit = percentile(references, 0.99);
  const figure = (what: string, isHint: boolean, most: number): Figure => {
    const times = turns.filter((turn) => turn.isHint === isHint).map((turn) => turn.milliseconds);
    const ratio = percentile(times, 0.99) / unit;
    return {
      name: `A warm ${what} on ${device}, no table`,
      value: `${ratio.toFixed(1)} × (${spread(times)})`,
      target: { text: `99th percentile under ${most} × the reference's`, met: ratio < most },
    };
  };
  const most = hasScreen ? MOST_ON_A_SCREEN : MOST_ON_A_SPEAKER;
  return [
    { name: `The reference skill on ${device}`, value: spread(references) },
    figure('turn', false, most),
    figure('hint', true, MOST_FOR_A_HINT),
  ];
}

export async function measure(): Promise<Figure[]> {
  return [...(await measureOn('a speaker', false)), ...(await measureOn('a screen', true))];
}
