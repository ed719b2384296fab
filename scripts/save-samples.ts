// Plays a build into each scenario, and keeps what it stored and how it played on, in
// test/fixtures/saves/v<its format version>. The build is dist/, or the folder given.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type AttributeValue, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';
import { marshall, unmarshall } from '@aws-sdk/util-dynamodb';
import { createDice } from '../lambda/games/random';
import type { DeviceOptions } from '../simulator/device';
import { createEcho } from '../test/support/cheating-player';
import { type Dynalite, startDynalite } from '../test/support/dynalite';
import { type DynamoProxy, startDynamoProxy } from '../test/support/dynamo-proxy';
import { positionIn } from '../test/support/saved-position';
import { ROOT, writeFolder } from './build/bundle';
import type { Files } from './build/bundle';
import { type Scenario, SCENARIOS } from './save-samples/scenarios';

const BUILD = resolve(process.argv[2] ?? join(ROOT, 'dist'));
const TURNS_PLAYED_ON = 12;
const MOST_DEALS = 40;

interface Rig {
  readonly dynamo: Dynalite;
  readonly proxy: DynamoProxy;
  readonly handler: DeviceOptions['handler'];
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

/** The terminal's folder once it has taken the scenario's last turn. */
function saveFiles(scenario: Scenario, before: unknown, words: string): Files {
  const home = mkdtempSync(join(tmpdir(), 'wumpus-samples-'));
  const folder = join(home, 'hunt-the-wumpus');
  mkdirSync(folder);
  const play = (save: unknown, input: string): void => {
    writeFileSync(join(folder, 'save.json'), json(save));
    const options = { input, env: { XDG_DATA_HOME: home }, stdio: 'pipe' } as const;
    execFileSync(process.execPath, [join(BUILD, 'cli', 'wumpus.js')], options);
  };
  if (scenario.damaged) play(scenario.damaged, '');
  play(before, `${words}\n`);
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
  rmSync(home, { recursive: true });
  return Object.fromEntries(files) as Files;
}

async function capture(
  rig: Rig,
  scenario: Scenario,
  id: string,
  day: number,
): Promise<Files | null> {
  const { client, tableName: TableName } = rig.dynamo;
  const storedItem = async (): Promise<Record<string, AttributeValue>> =>
    (await client.send(new GetItemCommand({ TableName, Key: marshall({ id }) }))).Item ?? {};
  if (scenario.damaged) {
    const Item = marshall({ id, attributes: scenario.damaged });
    await client.send(new PutItemCommand({ TableName, Item }));
  }
  const echo = createEcho({
    handler: rig.handler,
    userId: id,
    now: () => new Date(Date.UTC(2030, 0, day)),
  });
  const position = (): Record<string, unknown> => positionIn(echo.attributes() ?? {});

  rig.proxy.calls.length = 0;
  await echo.launch();
  const words = await scenario.approach(echo);
  if (words === null) return null;
  const before: unknown = unmarshall(await storedItem()).attributes;
  await echo.say(words);
  const [item, session] = [await storedItem(), echo.attributes()];
  const writes = rig.proxy.calls.filter(({ action }) => action !== 'GetItem');

  const continuation = [];
  while (continuation.length < TURNS_PLAYED_ON && position().outcome === null) {
    const step = scenario.next(echo, continuation.length);
    await echo.send(step.intent, step.slots);
    continuation.push({ ...step, position: position() });
  }
  const lucks = new Set(continuation.map((step) => step.position.luck));
  if (lucks.size < 3) return null;

  const files = saveFiles(scenario, before, words);
  const inFile = positionIn(JSON.parse(files['save.json'] ?? '') as Record<string, unknown>);
  if (!isDeepStrictEqual(inFile, positionIn(session ?? {}))) {
    throw new Error(`The terminal and the function disagree about ${id}.`);
  }
  return {
    ...files,
    'item.json': `${JSON.stringify(item)}\n`,
    'session.json': json(session),
    'continuation.json': `[\n${continuation.map((step) => JSON.stringify(step)).join(',\n')}\n]\n`,
    // A first save and a later one, as sent, to try against the formats that follow.
    ...(scenario.damaged && {
      'writes.json': `${JSON.stringify(writes.slice(-2).map(({ action, input }) => ({ action, input })))}\n`,
    }),
  };
}

async function captureAll(rig: Rig): Promise<void> {
  for (const [name, scenario] of Object.entries(SCENARIOS)) {
    let files: Files | null = null;
    for (let deal = 1; files === null; deal++) {
      if (deal > MOST_DEALS) throw new Error(`No deal suits ${name}.`);
      // The built function takes its seeds from Math.random, and today's cave from the date.
      const dice = createDice(deal);
      Math.random = () => dice.below(2 ** 30) / 2 ** 30;
      files = await capture(rig, scenario, `amzn1.ask.account.${name}-${deal}`, deal);
    }
    const { version } = JSON.parse(files['session.json'] ?? '') as { version: number };
    const folder = join(ROOT, 'test', 'fixtures', 'saves', `v${version}`, name);
    writeFolder(folder, files);
    console.log(folder);
  }
}

async function main(): Promise<void> {
  const dynamo = await startDynalite();
  const proxy = await startDynamoProxy(dynamo.endpoint);
  Object.assign(process.env, dynamo.env, { AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint });
  const { handler } = createRequire(__filename)(join(BUILD, 'lambda')) as Pick<Rig, 'handler'>;
  await captureAll({ dynamo, proxy, handler }).finally(() =>
    Promise.all([proxy.stop(), dynamo.stop()]),
  );
}

main().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
