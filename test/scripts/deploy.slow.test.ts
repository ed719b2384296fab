import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { buildSync } from 'esbuild';

const ROOT = join(__dirname, '..', '..');
const STAND_IN = join(__dirname, 'stand-in-ask.mjs');
const MANIFEST = 'skill-package/skill.json';
const SOURCE_MANIFEST = readFileSync(join(ROOT, MANIFEST), 'utf8');
const SOURCE_RESOURCES = readFileSync(join(ROOT, 'ask-resources.json'), 'utf8');
const ENDPOINT = { uri: 'arn:aws:lambda:us-east-1:000000000000:function:default' };
const READY = { vendor_id: 'VENDOR', aws_profile: 'ask_cli_default' };

let scratch: string;
let project: string;

function put(path: string, content: string | object): void {
  mkdirSync(dirname(join(project, path)), { recursive: true });
  const contents = typeof content === 'string' ? content : JSON.stringify(content);
  writeFileSync(join(project, path), contents, { mode: 0o755 });
}

function read(path: string): string {
  return readFileSync(join(project, path), 'utf8');
}

/** Runs in a project of its own, where PATH holds only the stand-in and HOME no real account. */
function start(args: string[] = [], env: Record<string, string> = {}) {
  const home = join(project, 'home');
  return spawn(process.execPath, [join(scratch, 'deploy.js'), ...args], {
    cwd: project,
    env: { PATH: join(project, 'bin'), HOME: home, USERPROFILE: home, ...env },
  });
}

async function deploy(args: string[] = [], env: Record<string, string> = {}) {
  rmSync(join(project, 'amazon.log'), { force: true });
  const child = start(args, env);
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')]);
  const lines = existsSync(join(project, 'amazon.log'))
    ? read('amazon.log').trim().split('\n')
    : [];
  const log = lines.map((line) => JSON.parse(line));
  return {
    status: child.exitCode,
    stderr,
    commands: log.flatMap((entry) => entry.args?.join(' ') ?? []),
    uploads: log.flatMap((entry) => entry.manifest ?? []),
    models: log.findLast((entry) => entry.models)?.models,
    created: log.filter((entry) => entry.created).length,
  };
}

function connected(source: string) {
  const { manifest } = JSON.parse(source);
  return {
    ...manifest,
    apis: { custom: { ...manifest.apis.custom, endpoint: ENDPOINT } },
    events: { endpoint: ENDPOINT, subscriptions: [{ eventName: 'SKILL_DISABLED' }] },
  };
}

beforeAll(() => {
  scratch = mkdtempSync(join(tmpdir(), 'wumpus deploy '));
  buildSync({
    entryPoints: [join(ROOT, 'scripts/deploy.ts')],
    outdir: scratch,
    bundle: true,
    platform: 'node',
  });
});

afterAll(() => rmSync(scratch, { recursive: true }));

beforeEach(() => {
  project = mkdtempSync(join(scratch, 'project-'));
  for (const path of ['ask-resources.json', 'skill-package']) {
    cpSync(join(ROOT, path), join(project, path), { recursive: true });
  }
  put('dist/lambda/index.js', '');
  put('home/.ask/cli_config', { profiles: { default: READY } });
  put('bin/ask', `#!/bin/sh\nexec "${process.execPath}" "${STAND_IN}" "$@"\n`);
  put('bin/ask.cmd', `@"${process.execPath}" "${STAND_IN}" %*\r\n`);
});

describe('deploying', () => {
  it('gives the skill and its subscription their endpoint in one run, the first time', async () => {
    const { status, stderr, commands, uploads } = await deploy();
    expect({ status, stderr, commands }).toEqual({ status: 0, stderr: '', commands: ['deploy'] });
    expect(uploads).toEqual([
      { ...JSON.parse(SOURCE_MANIFEST).manifest, events: undefined },
      connected(SOURCE_MANIFEST),
    ]);
    expect(read(MANIFEST)).toBe(SOURCE_MANIFEST);
  });

  it('ships only the locales that are named, and all of them when none is', async () => {
    const { status, commands, uploads, models } = await deploy(['--locales', 'en-US,de-DE']);
    expect([status, commands, models]).toEqual([0, ['deploy'], ['de-DE.json', 'en-US.json']]);
    expect(uploads.map((each) => Object.keys(each.publishingInformation.locales))).toEqual(
      Array(2).fill(['en-US', 'de-DE']),
    );
    expect([read(MANIFEST), read('ask-resources.json')]).toEqual([
      SOURCE_MANIFEST,
      SOURCE_RESOURCES,
    ]);
    expect((await deploy()).models).toHaveLength(11);
  });

  it('takes files as Notepad saves them, and leaves them so', async () => {
    const asSaved = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    put(MANIFEST, asSaved(SOURCE_MANIFEST));
    put('ask-resources.json', asSaved(SOURCE_RESOURCES));
    expect((await deploy()).uploads.at(-1)).toEqual(connected(SOURCE_MANIFEST));
    expect(read('ask-resources.json')).toBe(asSaved(SOURCE_RESOURCES));
  });

  it('never disconnects a deployed skill, and uploads a change once', async () => {
    await deploy();
    const edited = SOURCE_MANIFEST.replace('"GAMES"', '"STRATEGY_GAMES"');
    expect(edited).not.toBe(SOURCE_MANIFEST);
    put(MANIFEST, edited);
    expect(await deploy()).toMatchObject({ status: 0, uploads: [connected(edited)] });
    expect(await deploy()).toMatchObject({ status: 0, uploads: [] });
    expect(read(MANIFEST)).toBe(edited);
  });

  it("reports ask-cli's failure, and finishes the job when run again", async () => {
    expect(await deploy([], { STACK: 'fails' })).toMatchObject({
      status: 1,
      stderr: 'The stack failed.\n',
    });
    expect(read(MANIFEST)).toBe(SOURCE_MANIFEST);
    expect(await deploy()).toMatchObject({ status: 0, uploads: [connected(SOURCE_MANIFEST)] });
  });

  it.each([
    ['names the skill', {}, { status: 0, created: 0 }],
    ['made no skill', { IMPORT_STATUS: 'no-skill' }, { status: 0, created: 1 }],
    [
      "can't be looked up",
      { IMPORT_STATUS: 'unknown' },
      { status: 1, created: 0, stderr: expect.stringContaining('"skillId"') },
    ],
  ])(
    'makes no second skill after a failed model build whose import %s',
    async (_, env, outcome) => {
      expect(await deploy([], { MODEL: 'fails' })).toMatchObject({ status: 1, created: 1 });
      expect(await deploy([], env)).toMatchObject(outcome);
    },
  );

  // On Windows one process can't send Ctrl-C to another.
  if (process.platform !== 'win32') {
    it('puts ask-resources.json back after Ctrl-C', async () => {
      const child = start([], { STACK: 'hangs' });
      for await (const [said] of on(child.stdout, 'data')) if (said.includes('Creating')) break;
      expect(read('ask-resources.json')).not.toBe(SOURCE_RESOURCES);
      child.kill('SIGINT');
      await once(child, 'close');
      expect(child.exitCode).toBe(1);
      expect([read(MANIFEST), read('ask-resources.json')]).toEqual([
        SOURCE_MANIFEST,
        SOURCE_RESOURCES,
      ]);
    });
  }

  it("passes options on, and keeps one profile's endpoint from another", async () => {
    await deploy();
    const { profiles } = JSON.parse(read('ask-resources.json'));
    put('ask-resources.json', { profiles: { ...profiles, live: profiles.default } });
    put('home/.ask/cli_config', { profiles: { live: READY } });
    const { commands, uploads } = await deploy(['--profile', 'live', '--debug']);
    expect(commands).toEqual(['deploy --profile live --debug']);
    expect(uploads.map(({ events }) => events?.endpoint.uri)).toEqual([
      undefined,
      expect.stringMatching(/:live$/),
    ]);
  });
});

describe('when something is not ready', () => {
  const remove = (path: string) => () => rmSync(join(project, path), { recursive: true });
  const signIn = (profile: object) => () =>
    put('home/.ask/cli_config', { profiles: { default: profile } });
  const point = (from, to) => () => put('ask-resources.json', SOURCE_RESOURCES.replace(from, to));
  const fromEnvironment = {
    AWS_ACCESS_KEY_ID: 'dummy',
    AWS_SECRET_ACCESS_KEY: 'dummy',
    ASK_VENDOR_ID: 'dummy',
    ASK_ACCESS_TOKEN: 'dummy',
  };

  it.each<{ says: string; arrange?: () => void; args?: string[]; env?: Record<string, string> }>([
    { says: 'Run "npm install --global ask-cli"', arrange: remove('bin') },
    { says: 'ask-cli 2.9.0 is older than 2.30.0', env: { ASK_VERSION: '2.9.0' } },
    { says: 'Run "ask configure" to sign in', arrange: remove('home') },
    { says: 'Run "ask configure --profile live"', args: ['-p', 'live'] },
    { says: 'Run "ask configure --profile work"', env: { ASK_DEFAULT_PROFILE: 'work' } },
    { says: 'has no vendor id', arrange: signIn({ aws_profile: 'default' }) },
    { says: 'has no AWS account', arrange: signIn({ vendor_id: 'VENDOR' }) },
    { says: 'cli_config: ', arrange: () => put('home/.ask/cli_config', '{') },
    { says: 'json has no profile "__ENVIRONMENT_ASK_PROFILE__"', env: fromEnvironment },
    { says: './lambda has no index.js', arrange: point('./dist/lambda', './lambda') },
    { says: 'A deploy was cut short', arrange: point('./skill-package', './dist/skill-package') },
    { says: '"en" is not one of the locales: en-US, en-GB', args: ['--locales', 'de-DE,en'] },
    { says: "Unknown option '--force'", args: ['--force'] },
    { says: '"my profile" must be made of letters', args: ['--profile', 'my profile'] },
  ])('says $says, and deploys nothing', async ({ says, arrange, args, env }) => {
    arrange?.();
    expect(await deploy(args, env)).toEqual({
      status: 1,
      stderr: expect.stringContaining(says),
      commands: [],
      uploads: [],
      created: 0,
    });
    expect(read(MANIFEST)).toBe(SOURCE_MANIFEST);
  });
});
