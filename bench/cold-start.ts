import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import type { ResponseEnvelope } from 'ask-sdk-model';
import { zipSync } from 'fflate';
import { BUILT_LAMBDA, RUNTIME } from '../test/support/built-lambda';
import { createEcho } from '../test/support/cheating-player';
import { type Dynalite, startDynalite } from '../test/support/dynalite';
import { type Figure, percentile } from './figure';

const WARM_UPS = 3;
const ROUNDS = 41;
const MOST_MEGABYTES = 80;
const MOST_ZIPPED_KILOBYTES = 400;

interface ColdStart {
  readonly milliseconds: number;
  readonly peakMegabytes: number;
}

interface Round {
  readonly bare: number;
  readonly noTable: ColdStart;
  readonly table: ColdStart;
}

/** From spawning Node to its exit, with no environment but `env`. */
async function runNode(
  args: string[],
  env = {},
): Promise<{ milliseconds: number; stdout: string }> {
  const began = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd: BUILT_LAMBDA, env });
  return { milliseconds: performance.now() - began, stdout };
}

/** A new player's launch, which with a table both reads and writes. */
async function startCold(userId: string, env: NodeJS.ProcessEnv): Promise<ColdStart> {
  let start = { milliseconds: NaN, peakMegabytes: NaN };
  const echo = createEcho({
    userId,
    async handler(event) {
      const args = [RUNTIME, 'index.handler', JSON.stringify(event)];
      const { milliseconds, stdout } = await runNode(args, env);
      const { json, peakMegabytes } = JSON.parse(stdout) as { json: string; peakMegabytes: number };
      start = { milliseconds, peakMegabytes };
      return JSON.parse(json) as ResponseEnvelope;
    },
  });
  await echo.launch();
  if (!echo.attributes()?.wumpus) throw new Error('The launch dealt no hunt.');
  return start;
}

async function runRounds({ env, client, tableName }: Dynalite): Promise<Round[]> {
  const rounds: Round[] = [];
  for (let round = 0; round < WARM_UPS + ROUNDS; round++) {
    rounds.push({
      bare: (await runNode(['-e', '0'])).milliseconds,
      noTable: await startCold(`player-${round}`, {}),
      table: await startCold(`player-${round}`, env),
    });
  }
  const { Count } = await client.send(new ScanCommand({ TableName: tableName, Select: 'COUNT' }));
  if (Count !== rounds.length) throw new Error(`${Count} of ${rounds.length} launches were saved.`);
  return rounds.slice(WARM_UPS);
}

function ratio(name: string, rounds: Round[], kind: 'noTable' | 'table', most: number): Figure {
  const median = (of: (round: Round) => number): number => percentile(rounds.map(of), 0.5);
  const cold = median((round) => round[kind].milliseconds);
  const bare = median((round) => round.bare);
  return {
    name,
    value: `${(cold / bare).toFixed(2)} × (${cold.toFixed(0)} ms against ${bare.toFixed(0)} ms)`,
    target: { text: `${most.toFixed(1)} × bare Node or less`, met: cold / bare <= most },
  };
}

function size(name: string, amount: number, limit: number, unit: string): Figure {
  return {
    name,
    value: `${amount.toFixed(0)} ${unit}`,
    target: { text: `under ${limit} ${unit}`, met: amount < limit },
  };
}

function zippedKilobytes(): number {
  const files = readdirSync(BUILT_LAMBDA).map(
    (name) => [name, readFileSync(join(BUILT_LAMBDA, name))] as const,
  );
  return zipSync(Object.fromEntries(files)).length / 1024;
}

export async function measure(): Promise<Figure[]> {
  const dynamo = await startDynalite();
  const rounds = await runRounds(dynamo).finally(() => dynamo.stop());
  const peak = Math.max(...rounds.map(({ table }) => table.peakMegabytes));
  return [
    ratio('Cold start to the first reply, no table', rounds, 'noTable', 1.6),
    ratio('Cold start to the first reply, DynamoDB on loopback', rounds, 'table', 2.8),
    size('Peak memory of a cold start with DynamoDB', peak, MOST_MEGABYTES, 'MB'),
    size('The zipped bundle', zippedKilobytes(), MOST_ZIPPED_KILOBYTES, 'KB'),
  ];
}
