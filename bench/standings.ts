import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createDice } from '../lambda/games/random';
import { createHandler } from '../lambda/skill';
import type { SkillHandler } from '../lambda/skill';
import { createDynamoStore } from '../lambda/storage/dynamo/store';
import type { Store } from '../lambda/storage/store';
import type { Exchange } from '../simulator/device';
import { readable } from '../simulator/readable';
import { createEcho } from '../test/support/cheating-player';
import type { Dynalite } from '../test/support/dynalite';
import { oneTurnFrom } from '../test/support/finisher';
import type { Ending } from '../test/support/finisher';
import { type Figure, percentile } from './figure';

const PLAYERS = 5000;
/** As on Lambda, each instance shares nothing with the others, and serves one request at a time. */
const INSTANCES = Number(process.env.INSTANCES ?? 50);
const ASKING = 100;
const TIMED = 300;
const MOST_POINTS = 3;
/** Mondays, whose caves are the quickest to deal. */
const [CROWDED_DAY, QUIET_DAY] = ['2030-01-07', '2030-01-14'];

const dice = createDice(1);
const anyEnding = (): Required<Ending> => ({
  won: dice.below(10) < 7,
  hinted: dice.below(6) === 0,
  turns: 3 + dice.below(8) + dice.below(8),
});

/** Lower is better. It shares no code with the skill's own ranking. */
const rankOf = ({ won, hinted, turns }: Required<Ending>): number =>
  won ? turns + (hinted ? 100 : 0) : 1000;

const handlerOn = (store: Store): SkillHandler =>
  createHandler({ store, newSeed: () => 1, log: () => undefined });

type Table = Pick<Dynalite, 'tableName' | 'env'>;
type Turn = (instance: SkillHandler) => Promise<Exchange>;

interface Player {
  readonly ending: Required<Ending>;
  readonly finish: Turn;
  readonly ask: Turn;
}

async function seat(userId: string, day: string, first: SkillHandler): Promise<Player> {
  const ending = anyEnding();
  const line = { handler: first };
  const echo = createEcho({
    userId,
    now: () => new Date(day),
    handler: (event) => line.handler(event),
  });
  const finish = await oneTurnFrom(echo, ending);
  const turnOf =
    (say: () => Promise<Exchange>): Turn =>
    (instance) => {
      line.handler = instance;
      return say();
    };
  return { ending, finish: turnOf(finish), ask: turnOf(() => echo.send('StandingsIntent')) };
}

/** The largest gap between a share that was said and the true one, and how many were said to have finished. */
function judge(
  said: Exchange,
  own: Required<Ending>,
  all: readonly Required<Ending>[],
): [number, number] {
  const text = readable(said.response.response.outputSpeech);
  const stated = (pattern: RegExp): number => Number(pattern.exec(text)?.[1] ?? 0);
  const share = (counts: (each: Required<Ending>) => boolean): number =>
    (100 * all.filter(counts).length) / all.length;
  const gaps = [
    stated(/(\d+) percent won/) - share(({ won, hinted }) => won && !hinted),
    stated(/(\d+) percent with help/) - share(({ won, hinted }) => won && hinted),
    stated(/you beat (\d+)/) - share((each) => rankOf(each) > rankOf(own)),
  ];
  return [Math.max(...gaps.map(Math.abs)), stated(/At least (\d+)/)];
}

async function crowd({ tableName, env }: Table): Promise<Figure[]> {
  const calls = { read: 0, replace: 0 };
  const instances = Array.from({ length: INSTANCES }, () => {
    const store = createDynamoStore(tableName, env);
    const real = store.tallies!;
    const tallies: Store['tallies'] = {
      read: (...given) => (calls.read++, real.read(...given)),
      replace: (...given) => (calls.replace++, real.replace(...given)),
    };
    return handlerOn({ ...store, tallies });
  });
  const players: Player[] = [];
  for (let n = 0; n < PLAYERS; n++)
    players.push(await seat(`player-${n}`, CROWDED_DAY, dice.pick(instances)));

  const [queue, began] = [players.values(), performance.now()];
  await Promise.all(
    instances.map(async (instance) => {
      for (const player of queue) await player.finish(instance);
    }),
  );
  const seconds = (performance.now() - began) / 1000;
  const [reads, writes] = [calls.read / PLAYERS, calls.replace / PLAYERS];

  const endings = players.map(({ ending }) => ending);
  const verdicts: [number, number][] = [];
  for (const { ask, ending } of players.slice(0, ASKING))
    verdicts.push(judge(await ask(dice.pick(instances)), ending, endings));
  const worst = Math.max(...verdicts.map(([gap]) => gap));
  const counted = verdicts.map(([, finished]) => finished);
  return [
    {
      name: `${PLAYERS} finishing turns through ${INSTANCES} instances`,
      value: `${seconds.toFixed(1)} s`,
    },
    {
      name: `The largest error in a share, of ${ASKING} players who then ask`,
      value: `${worst.toFixed(1)} points`,
      target: { text: `${MOST_POINTS} at most`, met: worst <= MOST_POINTS },
    },
    {
      name: 'Said to have finished, to the first of them and the last',
      value: `at least ${counted[0]}, and at least ${counted.at(-1)}`,
      target: { text: `never over ${PLAYERS}`, met: Math.max(...counted) <= PLAYERS },
    },
    {
      name: 'Added to a finishing turn',
      value: `${reads.toFixed(2)} reads and ${writes.toFixed(2)} writes`,
    },
  ];
}

/** One player at a time, by turns with the standings and without. */
async function addedTime({ tableName, env }: Table): Promise<Figure> {
  const store = createDynamoStore(tableName, env);
  const ways = [store, { ...store, tallies: undefined }].map((each) => ({
    handler: handlerOn(each),
    times: [] as number[],
  }));
  for (let n = 0; n < TIMED; n++) {
    for (const [way, { handler, times }] of ways.entries()) {
      const { finish } = await seat(`timed-${way}-${n}`, QUIET_DAY, handler);
      const began = performance.now();
      await finish(handler);
      times.push(performance.now() - began);
    }
  }
  const [now = NaN, without = NaN] = ways.map(({ times }) => percentile(times, 0.5));
  return {
    name: 'The median finishing turn, with the standings and without',
    value: `${now.toFixed(1)} ms and ${without.toFixed(1)} ms (${(now / without).toFixed(2)} ×)`,
  };
}

export async function measure(): Promise<Figure[]> {
  // In this process, the table would wait behind every instance's turn at each step of each call.
  const server = fork(join(__dirname, 'dynalite-process.ts'));
  const [dynamo] = (await once(server, 'message')) as [Table];
  try {
    return [...(await crowd(dynamo)), await addedTime(dynamo)];
  } finally {
    server.disconnect();
  }
}
