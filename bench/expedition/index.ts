import { LAST_DEPTH, PLAN_COUNT } from '../../lambda/games/expedition/depths';
import { start } from '../../lambda/games/expedition/descent';
import { createDice } from '../../lambda/games/random';
import { percentile } from '../figure';
import type { Figure } from '../figure';
import { carefulBot } from './careful';
import type { Bot } from './careful';
import { deepestCleared, hintedBot, playExpedition, wanderingBot } from './play';
import type { Attempt } from './play';
import { wordsInMoves } from './words';

/** The depths were tuned on seeds below a million only. */
const FIRST_SEED = 5_000_000;
const EXPEDITIONS = Number(process.env.EXPEDITIONS ?? 1_000);
const SPOKEN_EXPEDITIONS = Math.ceil(EXPEDITIONS / 25);

type Descent = readonly Attempt[];

const descents = (newBot: () => Bot): Descent[] =>
  Array.from({ length: EXPEDITIONS }, (_, at) => playExpedition(FIRST_SEED + at, newBot));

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

function flawless(name: string, all: readonly Descent[]): Figure {
  const deaths = all.flat().filter(({ known }) => known.outcome !== 'cleared').length;
  const finished = share(all, LAST_DEPTH);
  return {
    name: `${name}, ${all.length} expeditions`,
    value: `${finished.toFixed(1)}% finished, ${deaths} deaths`,
    target: { text: 'clears every level, and never dies', met: finished === 100 && deaths === 0 },
  };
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

function dealing(): Figure[] {
  const times = Array.from({ length: PLAN_COUNT }, (_, at) =>
    Array.from({ length: Math.ceil(EXPEDITIONS / 4) }, (__, seed) => {
      const began = cpuTime();
      start(at + 1, FIRST_SEED + seed);
      return cpuTime() - began;
    }),
  );
  const worst = Math.max(...times.map((each) => percentile(each, 0.99)));
  return [
    { name: 'Making a level, median', value: `${percentile(times.flat(), 0.5).toFixed(1)} ms` },
    under('Making a level, 99th percentile', percentile(times.flat(), 0.99), 50, ' ms'),
    under('The same, at the slowest depth', worst, 50, ' ms'),
  ];
}

export async function measure(): Promise<Figure[]> {
  const dice = createDice(1);
  const careful = descents(() => carefulBot(dice, { nearest: false, hasty: false }));
  const hinted = descents(() => hintedBot);
  const hasty = descents(() => carefulBot(dice, { nearest: true, hasty: true }));
  const wandering = descents(() => wanderingBot(dice));
  const words = await wordsInMoves(FIRST_SEED, SPOKEN_EXPEDITIONS);
  return [
    flawless('Careful, in random order', careful),
    flawless('Taking every hint', hinted),
    under('Shooting at the first smell, finished', share(hasty, LAST_DEPTH), 15, '%'),
    under('Wandering, passed depth 5', share(wandering, 5), 3, '%'),
    ...lengths('Careful, in random order', careful),
    ...lengths('Taking every hint', hinted),
    atMost('Words in an ordinary move, question included', mean(words.ordinary), 14),
    { name: 'The same, with lessons and lines of colour', value: mean(words.all).toFixed(1) },
    ...dealing(),
  ];
}
