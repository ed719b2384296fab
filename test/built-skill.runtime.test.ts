import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { LOCALES } from '../lambda/languages/locales';
import { writeHostedTree } from '../scripts/deploy/hosted';
import { createDevice } from '../simulator/device';
import { inputFor } from '../simulator/locale-input';
import { readable } from '../simulator/readable';
import { LANGUAGES } from './languages/profiles';
import { BUILT_LAMBDA, startContainer } from './support/built-lambda';
import { startDynalite } from './support/dynalite';
import { startDynamoProxy } from './support/dynamo-proxy';
import { scratchFolder } from './support/player';
import { findNode } from './support/runtimes';

let dynalite;
beforeAll(async () => (dynalite = await startDynalite()));
afterAll(() => dynalite.stop());

function hostedLambda() {
  const folder = scratchFolder();
  writeHostedTree(join(__dirname, '..'), folder);
  return join(folder, 'lambda');
}

const anyCall = () => true;
const getOrConditionalPut = ({ action, input }) =>
  action === 'GetItem' || (action === 'PutItem' && 'ConditionExpression' in input);

describe.each([
  ['the hosted tree', 16, hostedLambda, getOrConditionalPut],
  ['the Lambda bundle', 24, () => BUILT_LAMBDA, anyCall],
])('%s on Node %i', (_, version, codeFolder, isAllowed) => {
  let proxy, lambda;
  let users = 0;

  beforeAll(async () => {
    proxy = await startDynamoProxy(dynalite.endpoint);
    proxy.intercept = (call) => (isAllowed(call) ? undefined : 'deny');
    const env = {
      ...dynalite.env,
      AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint,
      DYNAMODB_PERSISTENCE_REGION: 'eu-west-1',
    };
    const runtime = { node: findNode(version) ?? `no Node ${version}`, code: codeFolder() };
    lambda = startContainer(env, 'index.handler', runtime);
  });

  afterAll(async () => {
    const logged = await lambda.stop();
    await proxy.stop();
    expect(logged).not.toContain('"exception"');
  });

  function echo(locale = 'en-US') {
    const [userId, screen] = [`node-${version}-${++users}`, { aplVersion: '2024.3' }];
    return createDevice({ handler: lambda.handler, ...inputFor(locale), userId, screen });
  }

  /** Takes every hint, and hangs up now and then, so that the game must come back from the table. */
  async function playUntil(device, game, isDone) {
    const known = () => device.attributes()[game].known;
    for (let turn = 1; !isDone(known()); turn++) {
      expect(turn).toBeLessThan(600);
      if (turn % 4 === 1 && known().outcome === null) {
        const before = known();
        await device.hangUp('EXCEEDED_MAX_REPROMPTS');
        await device.launch();
        expect(known()).toEqual(before);
        await device.send('NotesIntent');
      }
      if (game === 'expedition') await device.send('HintIntent');
      await device.send('HintIntent');
      await device.send('AMAZON.YesIntent');
    }
  }

  const isOver = ({ outcome }) => outcome !== null;

  test('is that version', () => {
    expect(execFileSync(findNode(version), ['--version']).toString()).toMatch(`v${version}.`);
  });

  test.each([
    ['HuntIntent', 'wumpus', isOver],
    ['DailyIntent', 'wumpus', isOver],
    ['LabyrinthIntent', 'labyrinth', ({ outcome, turns }) => outcome !== null || turns > 300],
    ['ExpeditionIntent', 'expedition', ({ depth }) => depth > 10],
  ])('plays %s through, saving as it goes', async (intent, game, isDone) => {
    const device = echo();
    await device.send(intent);
    await playUntil(device, game, isDone);
    expect(device.attributes().player.turns).toBeGreaterThan(0);
    expect(proxy.calls.at(-1).headers.authorization).toContain('/eu-west-1/dynamodb/');
  });

  test('speaks every game in every locale', async () => {
    const openings = new Set();
    for (const locale of LOCALES) {
      const device = echo(locale);
      const { response } = await device.launch();
      openings.add(readable(response.response.outputSpeech).slice(0, 12));
      for (const intent of ['LabyrinthIntent', 'NotesIntent', 'ExpeditionIntent', 'HintIntent']) {
        await device.send(intent);
      }
      expect(device.attributes().playing).toBe('expedition');
    }
    expect(openings.size).toBe(LANGUAGES.length);
  });

  test('erases everything', async () => {
    const device = echo();
    await device.send('LabyrinthIntent');
    await device.send('EraseIntent');
    const { response } = await device.send('AMAZON.YesIntent');
    expect(readable(response.response.outputSpeech)).toMatch(/^Everything is erased/);
    await device.launch();
    expect(device.attributes()).toMatchObject({ playing: 'wumpus', labyrinth: null });
  });
});
