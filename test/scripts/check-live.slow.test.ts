import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { PLAYABLE } from '../../lambda/dialog/state';
import { ONE_LOCALE_EACH } from '../../lambda/languages/locales';
import { createMemoryStore } from '../../lambda/storage/memory-store';
import { safeStep } from '../../scripts/check-live/safe-step';
import { phraseFor, stepFor } from '../../scripts/check-live/words';
import { languageOf, loadPackage } from '../skill-package/package';
import { PHASES } from '../support/phases';
import { createPlayer, scratchFolder } from '../support/player';
import { standingOf } from '../support/standing';
import { unreliable } from '../support/unreliable-store';
import { SKILL_ID, startAmazon } from './stand-in-amazon';

jest.setTimeout(120_000);

const NODE_ARGS = [
  ...['--require', join(__dirname, 'hurried-timers.js')],
  ...['--import', pathToFileURL(require.resolve('tsx')).href],
  join(__dirname, '../../scripts/check-live.ts'),
];

let amazon, folder;

function put(path, content) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  const contents = typeof content === 'string' ? content : JSON.stringify(content);
  writeFileSync(join(folder, path), contents, { mode: 0o755 });
}

const signIn = (token) =>
  put('home/.ask/cli_config', { profiles: { default: { vendor_id: 'VENDOR', token } } });

async function deployed(options) {
  amazon = await startAmazon(options);
  folder = scratchFolder();
  signIn({ access_token: amazon.token });
  put(
    'bin/ask',
    `#!/bin/sh\nexec "${process.execPath}" "${join(__dirname, 'stand-in-ask.mjs')}" "$@"\n`,
  );
}

/** Runs where PATH holds only a stand-in for ask-cli, and HOME no real account. */
async function check(args = '') {
  const env = {
    PATH: join(folder, 'bin'),
    HOME: join(folder, 'home'),
    ASK_SMAPI_SERVER_BASE_URL: amazon.url,
  };
  const child = spawn(process.execPath, [...NODE_ARGS, ...args.split(' ').filter(Boolean)], {
    cwd: folder,
    env,
  });
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return {
    status: child.exitCode,
    output: stdout + stderr,
    failed: stdout.match(/(?<=^FAIL +\S+ +)\S+/gm) ?? [],
  };
}

/** Answers one operation with each of these in turn, and then as usual. */
const interceptOnce = (operation, ...replies) => {
  amazon.intercept = (name) => (name === operation ? replies.shift() : undefined);
};

afterEach(() => {
  amazon?.stop();
  expect(amazon?.breaches ?? []).toEqual([]);
  amazon = undefined;
});

test('finds a hosted skill, names it first, and passes every part in every language', async () => {
  await deployed({ locales: ONE_LOCALE_EACH, seed: 3 });
  const { status, output } = await check();
  expect(output.split('\n').slice(0, 12)).toEqual([
    'Account: Cave Games (VENDOR), from ask-cli\'s profile "default"',
    `Skill:   Hunt the Wumpus (${SKILL_ID}), in development`,
    expect.stringMatching(/^Checks: .* in en-US, de-DE, es-ES, fr-FR\./),
    '',
    'ok    en-US  daily       opened; the day turns in Europe/Paris',
    ...['hunt', 'expedition', 'labyrinth', 'contest'].map(
      (game) => `ok    en-US  ${game.padEnd(12)}opened, moved and took it back`,
    ),
    'ok    en-US  saving      stopped, reopened and found the game',
    expect.stringMatching(
      /^ok {4}en-US {2}recogniser {2}\d{3} of \d{3} phrases understood; 0 of \d{4} costly/,
    ),
    'ok    en-US  validation  1 of 1 passed',
  ]);
  expect(output.match(/moved and took it back/g)).toHaveLength(16);
  expect([status, output]).toEqual([
    0,
    expect.stringMatching(/29 passed, 3 skipped, 0 failed\.\n$/),
  ]);
  expect(amazon.owner.attributes.record.dailyBegun).toBeNull();
});

test('can be limited to a locale and a part, and uses its annotation set again', async () => {
  await deployed({ locales: ['en-US', 'fr-FR'] });
  put('.ask/ask-states.json', { profiles: { default: { skillId: SKILL_ID } } });
  await check('--locale en-US --part recogniser');
  expect((await check('--locales en-US --part recogniser')).output).toContain(
    '1 passed, 0 skipped',
  );
  expect(amazon.sets.map(({ name }) => name)).toEqual(['Mine', 'check-live']);
  expect(amazon.calls.filter((name) => /simulat|valid|ForVendor/i.test(name))).toEqual([]);
});

describe("the owner's games", () => {
  async function ownerWho(...words) {
    await deployed({ seed: 3 });
    await amazon.owner.launch();
    await amazon.owner.say(
      'expedition',
      'enter the labyrinth',
      'three of us want to play',
      'back to the hunt',
      ...words,
    );
    return standingOf(structuredClone(amazon.owner.attributes));
  }

  test.each([
    [['four', 'expedition']],
    [["today's cave"]],
    [['contest']],
    [["today's cave", 'hint', 'yes', "I'm Owl", 'expedition', 'labyrinth', 'hunt']],
  ])('stand as they did, after %j', async (words) => {
    const before = await ownerWho(...words);
    expect(await check('--part conversations')).toMatchObject({ status: 0 });
    expect(standingOf(amazon.owner.attributes)).toEqual(before);
  });

  test('are put back after a mishearing, which is a failure', async () => {
    const before = await ownerWho('four');
    amazon.hear = (words) => (words.startsWith('move to') ? 'shoot one' : words);
    const { status, output, failed } = await check('--part conversations');
    expect([status, failed[0]]).toEqual([1, 'hunt']);
    expect(output).toMatch(
      /was heard as ShootIntent, and not MoveIntent\. It was taken back\.\n.*interaction-models/,
    );
    expect(standingOf(amazon.owner.attributes)).toEqual(before);
  });

  test('are said to have moved on, if the take-back is misheard', async () => {
    await ownerWho('four');
    amazon.hear = (words) => (words === 'take that back' ? 'hmm' : words);
    expect((await check('--part conversations')).output).toContain('before it still stands.');
  });

  test('lose no star to a step that the clues could not vouch for', async () => {
    let steps = 0;
    for (let seed = 0; seed < 12; seed++) {
      const player = createPlayer({ seed });
      await player.say('expedition', 'explore');
      const step = safeStep(player.attributes);
      if (step === undefined) continue;
      steps++;
      await player.say(stepFor('en-US', step.way), 'undo');
      expect(player.known).toMatchObject({ guessed: false, aided: false });
    }
    expect(steps).toBeGreaterThan(0);
  });

  test('come to no harm from the step that is chosen, in any phase', async () => {
    let steps = 0;
    for (const [reach] of Object.values(PHASES)) {
      const player = await reach();
      const before = structuredClone(player.attributes);
      const step = before.talk.offer ? undefined : safeStep(before);
      if (step === undefined) continue;
      steps++;
      await player.say(stepFor('en-US', step.way));
      expect(player.known.position ?? player.known.cave).toBe(step.to);
      await player.say('undo');
      expect(standingOf(player.attributes)).toEqual(standingOf(before));
      expect(player.attributes[before.playing].hinted).toBe(before[before.playing].hinted);
    }
    expect(steps).toBeGreaterThan(3);
  });
});

test.each(ONE_LOCALE_EACH)(
  'in %s, it says only what the shipped model has words for',
  async (locale) => {
    const { intents } = languageOf(loadPackage([locale]).models[locale]);
    const samples = intents.flatMap(({ samples }) => samples).map((each) => each.toLowerCase());
    const said = [...PLAYABLE, 'match', 'undo'].map((name) => phraseFor(locale, name));
    const slotted = said.map((each) =>
      each.toLowerCase().replace(/\b(two|zwei|dos|deux)\b/, '{players}'),
    );
    expect(slotted.filter((each) => !samples.includes(each))).toEqual([]);
    const player = createPlayer({ locale });
    for (let cave = 1; cave <= 30; cave++) {
      await player.say(stepFor(locale, cave));
      expect(player.last.request.request.intent.slots.cave.value).toBe(String(cave));
    }
  },
);

test('lists what was misheard, the costly first, and keeps the whole list', async () => {
  await deployed();
  const wrong = {
    'go to seven': 'hmm',
    'into twelve': 'go to twenty',
    "don't go to five": 'go to five',
  };
  amazon.hear = (words) => wrong[words] ?? words;
  const { status, output } = await check('--part recogniser');
  const listed = readFileSync(join(folder, '.ask/misheard-en-US.txt'), 'utf8').split('\n');
  expect(listed.slice(0, 2)).toEqual([
    'costly: "don\'t go to five" was heard as MoveIntent cave=5, and not RemarkIntent',
    'costly: "into twelve" was heard as MoveIntent cave=20, and not MoveIntent cave=12',
  ]);
  expect(listed).toContainEqual(expect.stringMatching(/^missed: "go to seven"/));
  expect([status, output]).toEqual([1, expect.stringContaining(`recogniser:\n  ${listed[0]}`)]);
});

test("fails on what certification requires, and prints Amazon's words as text", async () => {
  await deployed();
  const advised = {
    title: 'Keywords',
    description: 'Add\x1b[2J more.',
    status: 'FAILED',
    importance: 'RECOMMENDED',
  };
  amazon.validations.push(advised);
  expect(await check('--part validation')).toMatchObject({
    status: 0,
    output: expect.stringContaining('Add [2J more.'),
  });
  amazon.validations.push({ ...advised, title: 'Icon', importance: 'REQUIRED' });
  expect(await check('--part validation')).toMatchObject({
    status: 1,
    output: expect.stringMatching(/REQUIRED: Icon.*\n.*RECOMMENDED.*\n.*skill\.json/),
  });
});

test('waits out throttling, a busy simulator, slow jobs and a sign-in that expires on the way', async () => {
  await deployed();
  signIn({ access_token: amazon.token, refresh_token: 'renewed' });
  const refusals = {
    simulateSkillV2: [429, 409, 503, 429],
    getSkillSimulationV2: [500, 429],
    getVendorListV1: [429],
  };
  amazon.intercept = (name) => {
    if (amazon.said.length === 5) amazon.token = 'renewed';
    amazon.polls = name === 'submitSkillValidationV1' ? 20 : 1;
    return refusals[name]?.shift();
  };
  const { status, output } = await check('--part conversations validation');
  expect([status, Object.values(refusals).flat(), amazon.token]).toEqual([0, [], 'renewed']);
  expect(output).toMatch(/Trying again in 4 s[^]*Still waiting for the validation/);
});

describe('says what to do, and exits with 1,', () => {
  const failing = (message) => ({ status: 'FAILED', result: { error: { message } } });
  test.each([
    [
      'with no sign-in',
      '',
      () => put('home/.ask/cli_config', {}),
      /Run "ask configure" to sign in/,
    ],
    [
      'with a sign-in that is past renewing',
      '',
      () => (amazon.token = 'other'),
      /expired.*"ask configure"/,
    ],
    ['with no token', '', () => signIn({}), /Set ASK_ACCESS_TOKEN/],
    ['for a locale that there is not', '--locale en', () => {}, /"en" is not one of/],
    ['for a locale that is not deployed', '--locale de-DE', () => {}, /deployed in en-US/],
    [
      'for a part that there is not',
      '--part all',
      () => {},
      /conversations, recogniser, validation/,
    ],
    ['for a wrong skill', '--skill-id other', () => {}, /404.*Check the skill id/],
    ['with no such skill', '', () => amazon.skills.pop(), /has none.*--skill-id/],
    [
      'with two',
      '',
      () => (amazon.skills[0].nameByLocale['en-US'] = 'Wumpus'),
      /several: amzn1.*--skill-id/,
    ],
    ['with no network', '', () => amazon.stop(), /Couldn't reach.*Check the network/],
    [
      'for a model that failed',
      '',
      () => (amazon.build = { status: 'FAILED', errors: [{ message: 'Bad sample.' }] }),
      /Bad sample\.\n.*--locales/,
    ],
    [
      'with testing off',
      '--part conversations',
      () => interceptOnce('simulateSkillV2', 403),
      /403.*\n.*Test tab/,
    ],
    [
      'when the name is not heard',
      '--part conversations',
      () => interceptOnce('getSkillSimulationV2', failing('No intent.')),
      /didn't reach the skill\. No intent\.\n.*other skill/,
    ],
    [
      'for a turn that may have been played, which it never repeats',
      '--part conversations',
      () => interceptOnce('simulateSkillV2', 500),
      /answered 500.*\n.*again/,
    ],
    [
      'when throttled for good',
      '--part validation',
      () => interceptOnce('submitSkillValidationV1', ...Array(9).fill(429)),
      /answered 429/,
    ],
    [
      'for a job that never ends',
      '--part validation',
      () => (amazon.polls = Infinity),
      /after 20 minutes/,
    ],
    [
      'for a validation that broke',
      '--part validation',
      () => interceptOnce('getSkillValidationsV1', failing('Down.')),
      /couldn't run: Down/,
    ],
    [
      'for an evaluation that broke',
      '--part recogniser',
      () => interceptOnce('getNLUEvaluationV1', { status: 'ERROR', errorMessage: 'Bad.' }),
      /couldn't run: Bad/,
    ],
    [
      'for results that are missing',
      '--part recogniser',
      () => interceptOnce('getResultForNLUEvaluationsV1', { testCases: [] }),
      /scored 0 of/,
    ],
  ])('%s', async (_, args, arrange, advice) => {
    await deployed();
    arrange();
    expect(await check(args)).toMatchObject({ status: 1, output: expect.stringMatching(advice) });
  });

  test.each(['no table', 'a table that it may not use'])(
    'when the function has %s',
    async (trouble) => {
      const line = Object.assign(unreliable(createMemoryStore()), { mishap: () => 'down' });
      await deployed({ store: trouble === 'no table' ? undefined : line.store, log: () => {} });
      expect(await check('--part conversations')).toMatchObject({
        status: 1,
        failed: ['saving'],
        output: expect.stringContaining('has a table'),
      });
    },
  );
});
