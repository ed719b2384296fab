import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { GetItemCommand } from '@aws-sdk/client-dynamodb';
import { GAME_NAMES } from '../lambda/dialog/state';
import type { Device, Exchange } from '../simulator/device';
import { BUILT_LAMBDA, type Container, startContainer } from './support/built-lambda';
import { createEcho, huntOn, safeExits, winningShot } from './support/cheating-player';
import { type Dynalite, startDynalite } from './support/dynalite';
import { type DynamoProxy, startDynamoProxy } from './support/dynamo-proxy';

const read = (file: string) => readFileSync(join(BUILT_LAMBDA, file), 'utf8');
const speechOf = ({ response }: Exchange) => JSON.stringify(response.response.outputSpeech);

let containers: Container[] = [];

function start(env: NodeJS.ProcessEnv = {}): Container {
  const container = startContainer(env);
  containers.push(container);
  return container;
}

afterEach(async () => {
  await Promise.all(containers.map((container) => container.stop()));
  containers = [];
});

/** Opens the skill in a deal that has a safe way out of its first cave. */
async function open(echo: Device): Promise<void> {
  await echo.launch();
  while (safeExits(huntOn(echo)).length === 0) {
    await echo.say('new game');
    if (safeExits(huntOn(echo)).length === 0) await echo.say('yes');
  }
}

async function walk(echo: Device): Promise<void> {
  const [cave] = safeExits(huntOn(echo));
  await echo.say(`move to ${cave}`);
  expect(huntOn(echo).known.cave).toBe(cave);
}

async function win(echo: Device): Promise<void> {
  const path = winningShot(huntOn(echo));
  await echo.say(`shoot ${path.join(' then ')}`);
  // A longer path is read back first.
  if (path.length > 1) await echo.say('yes');
  expect(huntOn(echo).known.outcome).toBe('won');
}

async function loadedBy(container: Container): Promise<string[]> {
  const names = (await container.inspect()).loadedFiles.map((path) => basename(path));
  return names.filter((name) => !/^(shared|rolldown)-/.test(name)).sort();
}

describe('the built function, with no table', () => {
  it('plays a whole game without loading DynamoDB, and logs nothing', async () => {
    const lambda = start();
    const echo = createEcho(lambda);
    await open(echo);
    await walk(echo);
    await win(echo);
    expect((await echo.say('stop')).response.response.shouldEndSession).toBe(true);
    expect(await loadedBy(lambda)).not.toContain('storage-dynamo-store.js');
    expect(await lambda.stop()).toBe('');
  });

  it('loads another game, the screens and more words only when a request needs them', async () => {
    const lambda = start();
    const codeLoaded = async () =>
      (await lambda.inspect()).loadedFiles.map((path) => readFileSync(path, 'utf8')).join('');
    const LATER = [/kind:.killed-beholder/, /Eternal Labyrinth\. Gather/, /APL\.RenderDocument/];
    await createEcho(lambda).launch();
    expect(await loadedBy(lambda)).toEqual([
      'dialog-wumpus.js',
      'index.js',
      'languages-en-wumpus.js',
      'languages-en.js',
    ]);
    const atFirst = await codeLoaded();
    const show = createEcho({ ...lambda, screen: { aplVersion: '2024.3' } });
    await show.send('LabyrinthIntent');
    await show.send('LookIntent');
    const atLast = await codeLoaded();
    for (const code of LATER)
      expect([code.test(atFirst), code.test(atLast)]).toEqual([false, true]);
  });

  it.each([
    ['ExpeditionIntent', 'expedition'],
    ['LabyrinthIntent', 'labyrinth'],
  ])("reads no other game's dialog or words for %s", async (intent, game) => {
    const lambda = start();
    await createEcho(lambda).send(intent);
    const ofGames = (await loadedBy(lambda)).filter((name) =>
      GAME_NAMES.some((each) => name.includes(each)),
    );
    expect(ofGames).toEqual([`dialog-${game}.js`, `languages-en-${game}.js`]);
  });

  it('deals differently each time', async () => {
    const echo = createEcho(start());
    const lucks = new Set<number>();
    for (let launches = 0; launches < 5; launches++) {
      await echo.launch();
      lucks.add(huntOn(echo).secret.luck);
    }
    expect(lucks.size).toBe(5);
  });

  it('has a handler with no callback parameter, which nodejs24.x would reject', async () => {
    expect((await start().inspect()).parameters).toBeLessThanOrEqual(2);
  });

  it('answers only the skill that ALEXA_SKILL_ID names', async () => {
    const { request } = await createEcho(start({ ALEXA_SKILL_ID: '' })).launch();
    const own = start({ ALEXA_SKILL_ID: request.context.System.application.applicationId });
    const other = start({ ALEXA_SKILL_ID: 'amzn1.ask.skill.other' });
    expect((await own.handler(request)).response.shouldEndSession).toBe(false);
    await expect(other.handler(request)).rejects.toThrow(/ID verification failed/i);
  });
});

describe('the built function, with a table', () => {
  let dynamo: Dynalite;
  let proxy: DynamoProxy;
  let env: NodeJS.ProcessEnv;

  beforeEach(async () => {
    dynamo = await startDynalite();
    proxy = await startDynamoProxy(dynamo.endpoint);
    env = { ...dynamo.env, AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint };
  });

  afterEach(() => Promise.all([proxy.stop(), dynamo.stop()]));

  it('plays a whole game across two cold starts, and logs nothing', async () => {
    const [first, second] = [start(env), start(env)];
    const before = createEcho({ ...first, userId: 'player' });
    await open(before);
    await walk(before);

    const after = createEcho({ ...second, userId: 'player' });
    await after.launch();
    expect(huntOn(after)).toEqual(huntOn(before));
    await win(after);

    const Key = { id: { S: 'player' } };
    const { Item } = await dynamo.client.send(
      new GetItemCommand({ TableName: dynamo.tableName, Key }),
    );
    expect(JSON.stringify(Item)).toContain('"outcome":{"S":"won"}');
    expect(await loadedBy(second)).toContain('storage-dynamo-store.js');
    expect([await first.stop(), await second.stop()]).toEqual(['', '']);
  });

  it('knows a conflict from an outage, though the store is in another file', async () => {
    const lambda = start(env);
    const [kitchen, bedroom] = [createEcho(lambda), createEcho(lambda)];
    await open(kitchen);
    await bedroom.launch();
    const [cave] = safeExits(huntOn(bedroom));
    await walk(kitchen);
    await walk(kitchen);
    await bedroom.say(`move to ${cave}`);
    expect(huntOn(bedroom)).toEqual(huntOn(kitchen));
  });

  it("signs with the region and the role's credentials, as Lambda provides them", async () => {
    await createEcho(
      start({
        ...env,
        AWS_REGION: 'eu-west-1',
        AWS_SESSION_TOKEN: 'dummy-token',
        AWS_LAMBDA_FUNCTION_NAME: 'wumpus',
        _X_AMZN_TRACE_ID: 'Root=1',
      }),
    ).launch();
    expect(proxy.calls[0]?.headers).toMatchObject({
      authorization: expect.stringMatching(/Credential=dummy\/\d+\/eu-west-1\/dynamodb\//),
      'x-amz-security-token': 'dummy-token',
      'x-amzn-trace-id': 'Root=1',
    });
  });

  it('plays on while DynamoDB hangs, says so, and leaves nothing running', async () => {
    proxy.intercept = () => 'hang';
    const lambda = start(env);
    const echo = createEcho(lambda);
    expect(speechOf(await echo.launch())).toMatch(/sav/);
    expect(huntOn(echo).known.outcome).toBeNull();
    expect(await lambda.stop()).toContain('did not answer in time');
  });
});

describe("the built function's folder", () => {
  it('holds the code and its licences, and no package.json for ask-cli to install', () => {
    expect(readdirSync(BUILT_LAMBDA).filter((name) => !name.endsWith('.js'))).toEqual([
      'LICENCES.txt',
    ]);
  });

  it('has only files that load as CommonJS, whichever is loaded first', () => {
    const load = `for (const name of fs.readdirSync('.').filter((name) => name.endsWith('.js'))) {
      for (const loaded in require.cache) delete require.cache[loaded];
      require('./' + name);
    }`;
    const { status, stderr } = spawnSync(process.execPath, ['-e', load], {
      cwd: BUILT_LAMBDA,
      env: {},
    });
    expect([status, String(stderr)]).toEqual([0, '']);
  });

  it('credits the libraries in it', () => {
    const notices = read('LICENCES.txt');
    for (const name of ['ask-sdk-core', 'aws4', 'valibot']) {
      expect(notices).toMatch(new RegExp(`^${name} \\d`, 'm'));
    }
    expect(notices).toContain('Apache License');
    expect(notices).toContain('Permission is hereby granted');
  });

  it('has none of the AWS SDK', () => expect(read('LICENCES.txt')).not.toMatch(/@aws-sdk|@smithy/));
});
