import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { ScanCommand } from '@aws-sdk/client-dynamodb';
import type { ResponseEnvelope } from 'ask-sdk-model';
import { zipSync } from 'fflate';
import type { State } from '../lambda/dialog/state';
import type { Locale } from '../lambda/languages/locales';
import { createDevice } from '../simulator/device';
import { inputFor } from '../simulator/locale-input';
import { BUILT_LAMBDA, RUNTIME } from '../test/support/built-lambda';
import { type Dynalite, startDynalite } from '../test/support/dynalite';
import { type Figure, percentile } from './figure';

const WARM_UPS = 3;
const ROUNDS = Number(process.env.ROUNDS ?? 61);
const MOST_MEGABYTES = 80;
const MOST_ZIPPED_KILOBYTES = 400;
/** The folder of another build, such as the last release's dist/lambda, to time beside this one. */
const OTHER_BUILD = process.env.OTHER_BUILD && resolve(process.env.OTHER_BUILD);

/** Friday's cave takes the longest to deal. Each round is a week later, and so has another. */
const FIRST_FRIDAY = Date.parse('2027-01-01T18:00:00Z');
const MS_A_WEEK = 7 * 86_400_000;
const ZONE = 'America/New_York';

/** A new player's first request. */
interface Opening {
  readonly name: string;
  /** The target, as a multiple of bare Node. */
  readonly most?: number;
  /** Without one, it is a launch. */
  readonly intent?: string;
  readonly locale?: Locale;
  readonly hasTable?: boolean;
  /** With a token the skill can call Alexa's APIs, and so loads Node's HTTP as it does for a table. */
  readonly hasToken?: boolean;
  readonly hasScreen?: boolean;
  /** Whether the reply is the one that was meant to be timed. */
  readonly worked: (state: State, response: ResponseEnvelope['response']) => unknown;
}

const WITH_TABLE: Opening = {
  name: 'A launch with DynamoDB on loopback',
  most: 2.6,
  hasTable: true,
  worked: ({ wumpus }) => wumpus,
};

const OPENINGS: readonly Opening[] = [
  { name: 'A launch', most: 1.6, worked: ({ wumpus }) => wumpus },
  WITH_TABLE,
  { name: "Today's cave", most: 2.1, intent: 'DailyIntent', worked: ({ wumpus }) => wumpus?.daily },
  {
    name: "Today's cave, asking for the time zone on loopback",
    intent: 'DailyIntent',
    hasToken: true,
    worked: ({ wumpus, player }) => wumpus?.daily && player.zone?.name === ZONE,
  },
  {
    name: 'The expedition',
    most: 2.1,
    intent: 'ExpeditionIntent',
    worked: ({ expedition }) => expedition,
  },
  {
    name: 'The labyrinth',
    most: 2.1,
    intent: 'LabyrinthIntent',
    worked: ({ labyrinth }) => labyrinth,
  },
  {
    name: 'A launch on a screen',
    most: 2.1,
    hasScreen: true,
    worked: (_, { directives }) => directives?.length,
  },
  {
    name: 'A launch in German',
    most: 2.1,
    locale: 'de-DE',
    worked: (_, { outputSpeech }) => JSON.stringify(outputSpeech).includes('Höhle'),
  },
];

interface Services {
  readonly dynamo: Dynalite;
  /** A stand-in for Alexa's Settings API, which today's cave asks for the time zone. */
  readonly apiEndpoint: string;
}

interface ColdStart {
  readonly opening: Opening;
  readonly build: string;
  readonly milliseconds: number;
  readonly peakMegabytes: number;
  readonly loadedFiles: readonly string[];
}

/** From spawning Node to its exit, with no environment but `env`. */
async function runNode(
  args: string[],
  cwd: string,
  env = {},
): Promise<{ milliseconds: number; stdout: string }> {
  const began = performance.now();
  const { stdout } = await promisify(execFile)(process.execPath, args, { cwd, env });
  return { milliseconds: performance.now() - began, stdout };
}

async function startCold(
  { dynamo, apiEndpoint }: Services,
  opening: Opening,
  build: string,
  round: number,
): Promise<ColdStart> {
  let start: ColdStart | undefined;
  const echo = createDevice({
    ...inputFor(opening.locale ?? 'en-US'),
    userId: `${build} ${round}`,
    screen: opening.hasScreen ? { aplVersion: '2024.3' } : undefined,
    now: () => new Date(FIRST_FRIDAY + round * MS_A_WEEK),
    async handler(event) {
      if (opening.hasToken)
        Object.assign(event.context.System, { apiEndpoint, apiAccessToken: 'dummy' });
      const args = [RUNTIME, 'index.handler', JSON.stringify(event)];
      const env = { AWS_LAMBDA_FUNCTION_NAME: 'skill', ...(opening.hasTable && dynamo.env) };
      const { milliseconds, stdout } = await runNode(args, build, env);
      const afterLogs = stdout.slice(stdout.lastIndexOf('\n') + 1);
      const { json, ...inspection } = JSON.parse(afterLogs) as ColdStart & { json: string };
      start = { ...inspection, opening, build, milliseconds };
      return JSON.parse(json) as ResponseEnvelope;
    },
  });
  const { response } = await (opening.intent ? echo.send(opening.intent) : echo.launch());
  if (start && opening.worked(response.sessionAttributes as State, response.response)) return start;
  throw new Error(`${opening.name} went wrong in ${build}: ${JSON.stringify(response.response)}`);
}

async function runRounds(services: Services): Promise<{ bare: number[]; starts: ColdStart[] }> {
  const builds = OTHER_BUILD ? [BUILT_LAMBDA, OTHER_BUILD] : [BUILT_LAMBDA];
  const bare: number[] = [];
  const starts: ColdStart[] = [];
  for (let round = -WARM_UPS; round < ROUNDS; round++) {
    for (const opening of OPENINGS) {
      const { milliseconds } = await runNode(['-e', '0'], BUILT_LAMBDA);
      if (round >= 0) bare.push(milliseconds);
      for (const build of builds) {
        const start = await startCold(services, opening, build, round);
        if (round >= 0) starts.push(start);
      }
    }
    builds.reverse();
  }
  const { client, tableName } = services.dynamo;
  const { Count } = await client.send(new ScanCommand({ TableName: tableName, Select: 'COUNT' }));
  const launches = (WARM_UPS + ROUNDS) * builds.length;
  if (Count !== launches) throw new Error(`${Count} of ${launches} launches were saved.`);
  return { bare, starts };
}

function ratios(opening: Opening, starts: readonly ColdStart[], bare: number): Figure[] {
  const of = (build: string): { ratio: number; value: string } => {
    const own = starts.filter((start) => start.opening === opening && start.build === build);
    const times = own.map(({ milliseconds }) => milliseconds);
    const median = percentile(times, 0.5);
    const detail = `${median.toFixed(0)} ms, ${own[0]?.loadedFiles.length} files`;
    return { ratio: median / bare, value: `${(median / bare).toFixed(2)} × (${detail})` };
  };
  const { name, most } = opening;
  const { ratio, value } = of(BUILT_LAMBDA);
  const target = most ? { text: `${most} × bare Node or less`, met: ratio <= most } : undefined;
  return [
    { name, value, target },
    ...(OTHER_BUILD ? [{ name: '  The other build', value: of(OTHER_BUILD).value }] : []),
  ];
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
  const settings = createServer((_, response) => response.end(JSON.stringify(ZONE)));
  await once(settings.listen(0, '127.0.0.1'), 'listening');
  const apiEndpoint = `http://127.0.0.1:${(settings.address() as AddressInfo).port}`;
  const { bare, starts } = await runRounds({ dynamo, apiEndpoint }).finally(() => {
    settings.close();
    return dynamo.stop();
  });
  const median = percentile(bare, 0.5);
  const peaks = starts
    .filter(({ opening, build }) => opening === WITH_TABLE && build === BUILT_LAMBDA)
    .map(({ peakMegabytes }) => peakMegabytes);
  return [
    { name: 'Bare Node', value: `${median.toFixed(0)} ms` },
    ...OPENINGS.flatMap((opening) => ratios(opening, starts, median)),
    size('Peak memory of a cold start with DynamoDB', Math.max(...peaks), MOST_MEGABYTES, 'MB'),
    size('The zipped bundle', zippedKilobytes(), MOST_ZIPPED_KILOBYTES, 'KB'),
  ];
}
