import { LAST_DEPTH, PLAN_COUNT } from '../../lambda/games/expedition/depths';
import { start } from '../../lambda/games/expedition/descent';
import type { Known } from '../../lambda/games/expedition/state';
import { createDice } from '../../lambda/games/random';
import type { Dice } from '../../lambda/games/random';
import { percentile } from '../figure';
import type { Figure } from '../figure';
import { carefulBot } from './careful';
import type { Bot, Habits } from './careful';
import { countingBot } from './counting';
import { answerTo } from './forgetful';
import { deepestCleared, hintedBot, playExpedition, wanderingBot } from './play';
import type { Attempt } from './play';
import { explorer, ordinaryMoves, spokenDescent, walker } from './spoken';
import type { Exchange, Speaker } from './spoken';

/** The depths were tuned on seeds below a million only. */
const FIRST_SEED = 5_000_000;
const EXPEDITIONS = Number(process.env.EXPEDITIONS ?? 1_000);
const SPOKEN_EXPEDITIONS = Math.ceil(EXPEDITIONS / 25);

type Descent = readonly Attempt[];

const descents = (newBot: () => Bot, hard = false): Descent[] =>
  Array.from({ length: EXPEDITIONS }, (_, at) =>
    playExpedition(FIRST_SEED + at, newBot, LAST_DEPTH, hard),
  );

async function spoken(speak: Speaker, hard = false): Promise<Exchange[][]> {
  const all: Exchange[][] = [];
  for (let at = 0; at < SPOKEN_EXPEDITIONS; at++)
    all.push(await spokenDescent(FIRST_SEED + at, speak, hard));
  return all;
}

const share = (all: readonly Descent[], depth: number): number =>
  (100 * all.filter((attempts) => deepestCleared(attempts) >= depth).length) / all.length;

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

function atMost(name: string, value: number, most: number, unit = '', digits = 1): Figure {
  const target = { text: `${most}${unit} at most`, met: value <= most };
  return { name, value: `${value.toFixed(digits)}${unit}`, target };
}

function under(name: string, value: number, limit: number, unit: string): Figure {
  const target = { text: `under ${limit}${unit}`, met: value < limit };
  return { name, value: `${value.toFixed(1)}${unit}`, target };
}

type Ended = readonly { readonly known: Known }[];

function flawless(name: string, all: readonly Ended[]): Figure {
  const levels = all.flat().map(({ known }) => known);
  const deaths = levels.filter(({ outcome }) => outcome !== 'cleared').length;
  const rescues = levels.filter(({ outcome, rescued }) => outcome === 'cleared' && rescued).length;
  const guesses = levels.filter(({ guessed }) => guessed).length;
  const depths = all.length * LAST_DEPTH;
  return {
    name: `${name}, ${all.length} descents`,
    value: `${rescues} of ${depths} levels cleared with a rescue, ${deaths} deaths, ${guesses} guesses`,
    target: { text: 'all, and never dies', met: rescues === depths && deaths + guesses === 0 },
  };
}

async function forgetful(name: string, hard: boolean): Promise<Figure[]> {
  const all = await spoken(({ reply }) => answerTo(reply), hard);
  const ends = all.map((turns) =>
    turns.filter(({ known }, at) => known.outcome !== null && !turns[at - 1]?.known.outcome),
  );
  const turns = percentile(
    all.map(({ length }) => length),
    0.5,
  );
  return [
    flawless(`${name}, never asking "what do I know"`, ends),
    { name: `${name}: turns in the median descent`, value: String(turns) },
  ];
}

function counting(dice: Dice): Figure[] {
  const played = (rescues: boolean, hard: boolean): Descent[] =>
    descents(() => countingBot(dice, rescues), hard);
  // A rescue counts even if the level is then lost. To finish, it does better not to try for one.
  const levels = played(true, false)
    .flat()
    .filter(({ known }) => known.depth > 1);
  const [plain, hard] = [played(false, false), played(false, true)];
  const rescued = 100 * mean(levels.map(({ known }) => Number(known.rescued)));
  return [
    under('The counting rule, rescued from depth 2', rescued, 40, '%'),
    { name: 'The counting rule, finished', value: `${share(plain, LAST_DEPTH).toFixed(1)}%` },
    under('The counting rule, finished a hard descent', share(hard, LAST_DEPTH), 15, '%'),
  ];
}

const numbersIn = ({ reply }: Exchange): number => reply.match(/\d+/g)?.length ?? 0;

async function listening(): Promise<Figure[]> {
  const explored = await spoken(explorer);
  const totals = explored.map((turns) => turns.reduce((sum, each) => sum + numbersIn(each), 0));
  const replies = explored.flat().filter(({ words }) => words === 'explore');
  const moves = (await spoken(walker)).flatMap(ordinaryMoves);
  const words = mean(moves.map(({ reply }) => reply.split(' ').length));
  return [
    atMost('Exploring: numbers heard in the mean descent', mean(totals), 450, '', 0),
    { name: 'The same, at most', value: String(Math.max(...totals)) },
    atMost('Numbers in the mean reply to "explore"', mean(replies.map(numbersIn)), 6),
    {
      name: 'Exploring: turns in the mean descent',
      value: mean(explored.map(({ length }) => length)).toFixed(0),
    },
    atMost('Words in an ordinary move, question included', words, 14),
  ];
}

/** A move is one tunnel or one shot, though a player may walk back through several in one turn. */
function lengths(name: string, all: readonly Descent[]): Figure[] {
  const median = (attempts: Descent): number =>
    percentile(
      attempts.map(({ moves }) => moves),
      0.5,
    );
  const byDepth = Array.from({ length: LAST_DEPTH }, (_, at) =>
    median(all.flat().filter(({ known }) => known.depth === at + 1)),
  );
  const totals = all.map((attempts) => attempts.reduce((sum, { moves }) => sum + moves, 0));
  return [
    atMost(`${name}: moves in the median level`, median(all.flat()), 20, '', 0),
    { name: `${name}: median moves at each depth`, value: byDepth.join(', ') },
    atMost(`${name}: moves in the median descent`, percentile(totals, 0.5), 150, '', 0),
  ];
}

/** In milliseconds. Time on the clock would count whatever else the machine is doing. */
function cpuTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

function dealing(name: string, hard: boolean, limit: number): Figure[] {
  const times = Array.from({ length: PLAN_COUNT }, (_, at) =>
    Array.from({ length: Math.ceil(EXPEDITIONS / 4) }, (__, seed) => {
      const began = cpuTime();
      start(at + 1, FIRST_SEED + seed, hard);
      return cpuTime() - began;
    }),
  );
  const worst = Math.max(...times.map((each) => percentile(each, 0.99)));
  return [
    { name: `${name}, median`, value: `${percentile(times.flat(), 0.5).toFixed(1)} ms` },
    under(`${name}, 99th percentile of the slowest depth`, worst, limit, ' ms'),
  ];
}

export async function measure(): Promise<Figure[]> {
  const dice = createDice(1);
  const careful = (habits: Partial<Habits>, hard = false): Descent[] =>
    descents(() => carefulBot(dice, { nearest: false, hasty: false, ...habits }), hard);
  const hinted = descents(() => hintedBot);
  const hasty = careful({ nearest: true, hasty: true });
  const wandering = descents(() => wanderingBot(dice));
  return [
    flawless('Three deductions', careful({ rescues: true })),
    flawless('Three deductions, hard', careful({ rescues: true }, true)),
    flawless('Taking every hint', hinted),
    flawless(
      'Taking every hint, hard',
      descents(() => hintedBot, true),
    ),
    ...(await forgetful('Only the last reply', false)),
    ...(await forgetful('Only the last reply, hard', true)),
    ...counting(dice),
    under('Shooting at the first smell, finished', share(hasty, LAST_DEPTH), 15, '%'),
    under('Wandering, passed depth 5', share(wandering, 5), 3, '%'),
    ...lengths('Straight for the Wumpus, in random order', careful({})),
    ...lengths('Taking every hint', hinted),
    ...(await listening()),
    ...dealing('Dealing a level', false, 50),
    ...dealing('Dealing a hard level', true, 150),
  ];
}
